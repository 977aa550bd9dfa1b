"""All use of the network: a module for each service over one client. What arrives is saved in fetched/.

The registry is `SERVICES` in model/live.py, since a build reads the options without importing this package.
"""
