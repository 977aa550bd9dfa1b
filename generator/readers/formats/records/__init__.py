"""Records in JSON and YAML, including the replies of services."""
