"""Which records are one paper, and what that paper says."""
