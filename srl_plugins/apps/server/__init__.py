"""`srl serve`: the HTTP service and its page. It needs the extra `server` to run, not to import."""
