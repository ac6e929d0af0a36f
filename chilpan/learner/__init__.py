"""Code that is sent to learners, in a notebook or a page. It needs only the standard library."""
