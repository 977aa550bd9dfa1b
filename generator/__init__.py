"""paperindex: lists of research papers in, a searchable static site out."""
