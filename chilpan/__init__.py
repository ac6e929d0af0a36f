"""Teaching sites whose pages show what the lessons' code just produced."""
