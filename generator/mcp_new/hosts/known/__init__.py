"""One file per host, named after its id. It sets HOST to a subclass of `Host`."""
