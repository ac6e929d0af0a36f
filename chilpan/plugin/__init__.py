"""The adapter to MkDocs and Material: navigation, languages, search and staging."""

import gc

# Imports and syntax trees make many small objects that stay: by default the collector would spend
# a tenth of a build on looking through them.
gc.set_threshold(50_000)
