"""A page to its directives, and each directive to its step."""
