"""`paperindex init`: a small project that is ready to publish."""
