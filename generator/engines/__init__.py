"""What turns site_src/ into HTML: MkDocs with our plugin, or another program without it."""
