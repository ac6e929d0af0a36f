site_name: Chilpan
site_url: !ENV [SITE_URL, null]
site_description: Machine learning from the first formula, with every result computed as the page is built

theme:
  name: material
  font: false  # or every page would ask another host for fonts
  icon:
    logo: material/human-male-board
  features:
    - navigation.footer
    - navigation.sections
    - search.highlight
    - content.code.copy
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-night
        name: Switch to the dark theme
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-sunny
        name: Switch to the light theme

extra:
  generator: false

extra_css:
  - stylesheets/course.css

plugins:
  - search
  - chilpan:
      languages: [en, ko]
      share: [lessons/*.py, lessons/data/]
      pyodide: .cache/pyodide
      slides: true
  - mkdocs-jupyter:
      include: ["*.ipynb"]
      ignore: ["*.md"]  # or it parses every page to see whether it is a notebook
      no_prompt: true

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.arithmatex
  - pymdownx.blocks.caption
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed:
      alternate_style: true
  - sane_lists
  - toc:
      permalink: true

validation:
  anchors: warn

nav:
  - Home: index.md
  - getting-started.md
  - Regression by hand:
      - linear-regression.md
      - probability.md
      - gradients.md
      - iris.md
      - nan-loss.md
      - softmax.md
      - optimizers.md
  - Neural networks:
      - hidden-layers.md
      - backpropagation.md
      - cancer-data.md
      - breast-cancer.md
  - A network that you can trust:
      - beyond-accuracy.md
      - uncertainty.md
      - overfitting.md
      - digits.md
  - Other models:
      - convolutions.md
      - trees.md
      - clustering.md
  - glossary.md
  - teaching.md
  - Writing a course:
      - guide/first-lesson.md
      - guide/notebooks.md
      - guide/markup.md
      - guide/freezing.md
      - guide/importing.md
      - guide/reference.md
      - guide/outputs.md
      - guide/exercises.md
      - guide/slides.md
      - guide/textbook.md
      - guide/translating.md
      - guide/publishing.md
      - guide/performance.md
      - guide/architecture.md
