"""The adapter to MkDocs and Material: navigation, languages, search and staging."""
