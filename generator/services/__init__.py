"""All use of the network: a module for each service over one client. What arrives is saved in fetched/."""
