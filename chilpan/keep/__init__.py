"""Is there a valid result?"""
