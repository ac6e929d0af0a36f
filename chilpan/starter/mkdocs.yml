site_name: My course
site_url: !ENV [SITE_URL, null]  # the workflow sets it; for another host, write the address here

theme:
  name: material
  font: false  # or every page would ask another host for fonts
  features:
    - content.code.copy
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
    - media: "(prefers-color-scheme: dark)"
      scheme: slate

plugins:
  - search
  - chilpan:
      languages: [en, ko]
      share: [lessons/*.py]  # the files that readers may get; add data here
      pyodide: .cache/pyodide  # to run exercises in the page, fill it with: chilpan pyodide
      slides: true  # each lesson is also a deck, behind its Slides link

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.arithmatex
  - pymdownx.blocks.caption
  - pymdownx.details
  - pymdownx.superfences
  - sane_lists
