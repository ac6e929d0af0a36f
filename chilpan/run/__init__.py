"""Workers compute what is not kept."""
