"""What we tell the person, or the CI job, that runs a command."""
