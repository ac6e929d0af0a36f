"""Teaching material in the styles that people write it: what `chilpan import` is given."""

import base64
import io

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output, new_raw_cell
from PIL import Image


def png(colour):
    Image.new("RGB", (90, 40), colour).save(buffer := io.BytesIO(), "png")
    return buffer.getvalue()


def text(source, **attachments):
    encoded = {name: base64.b64encode(data).decode() for name, data in attachments.items()}
    files = {f"{name}.png": {"image/png": data} for name, data in encoded.items()}
    return new_markdown_cell(source, attachments=files)


def code(source, *tags, error=None, **metadata):
    outputs = [new_output("error", ename=error, evalue="", traceback=[])] if error else []
    return new_code_cell(source, metadata={"tags": list(tags), **metadata}, outputs=outputs)


def notebook(*cells, **metadata):
    return nbformat.writes(nbformat.v4.new_notebook(cells=list(cells), metadata=metadata))


TEXTBOOK = notebook(
    text(r"""# Cooling tea
We will:
* measure a cup
  * every minute
  * with $T_0 = 90$
* fit [the law](#Newton's-law)

A thermometer costs $5 and a cup $2. ![cup](attachment:image.png)
<img src="figures/set up.png" width="60">""", image=png("teal")),
    code("%matplotlib inline\nimport matplotlib.pyplot as plt\nimport numpy as np"),
    text(r"""## Newton's law
The gap to the room shrinks:
$$
T(t) = T_r
+ (T_0 - T_r) e^{-kt}
$$
where $ k > 0 $.
1. Choose a rate:
   ```python
   k = 0.1
   ```
2. Compute
   $$g = e^{-k}$$
   and go on.

| Symbol | Meaning |
|:-:|---|
| $|k|$ | the rate |

<div class="alert alert-info">
<b>Mind:</b> $k$ has a unit.

It is **per minute**.

</div>

Chilpan would run `{show} k`, and $\nosuchcommand{x}$ is a slip.
![curve](attachment:image.png)""", image=png("orange")),
    code("minutes = np.arange(4)\nheat = 20 + 70 * np.exp(-0.1 * minutes)\nheat.round(1)"),
    code('plt.plot(minutes, heat)\nplt.title("Tea");'),
    code('rows = np.loadtxt("data/cups.csv", delimiter=",")\nprint(rows.sum())', "hide-input"),
    code("extra = 7", "hide-cell"),
    code('%%capture\nprint("noise")\nextra += 1'),
    code("for n in range(2):\n    %config InlineBackend.close_figures = True\nextra"),
    code("extra + 1\n%config InlineBackend.close_figures = True"),
    code("%%writefile kettle.py\ndef boil():\n    return '''100\\n'''", "remove-output"),
    code("import kettle\n\nkettle.boil()"),
    code(
        "import asyncio\n\nasync def pour(n):\n    return n * 2\n\n"
        "cups = await asyncio.gather(pour(1), pour(2))\ncups"
    ),
    code("# %% is how an editor starts a cell\nsum(cups)"),
    code("heat[9]", error="IndexError"),
    new_raw_cell(r"\newpage"),
    code('print("done")'),
)  # fmt: skip

COLAB = notebook(
    text(
        '<a href="https://example.org/open" target="_parent">코랩에서 열기</a>\n\n'
        "# 3장 평균 구하기\n[결과 보기](#결과-확인)\n\n정확도는 **96%**입니다.<br>\n"
        '<font color="red">꼭 실행하세요.'
    ),
    code("#@title 설정\n반복 = 3  #@param {type:'integer'}\nprint(반복, '번')", cellView="form"),
    text("# 결과 확인\n<center><img src='figures/set up.png'></center>\n\n- 첫째\n- 둘째"),
    text("1. 표를 만듭니다."),
    code("import pandas as pd\n\n점수 = pd.DataFrame({'국어': [80, 90]})\n점수"),
    text("2. 평균을 냅니다."),
    code("float(점수['국어'].mean())"),
    kernelspec={"name": "python3", "display_name": "Python 3"},
    colab={"provenance": []},
)

MOOC = '''\
# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3
#     name: python3
# ---

# %% [markdown]
# # A first look at the herd
#
# ```{note}
# The weights are in *kilograms*.
# ```

# %%
import pandas as pd

# copy the table before changing it
herd = pd.read_csv("../datasets/herd.csv").copy()
herd.head()

# %% [markdown]
"""
## Spread
Look for:
- a peak
- a tail
"""

# %% Histogram
_ = herd.hist(figsize=(4, 3))

# %% tags=["raises-exception"]
herd["age"]

# %%
# Write your code here.

# %%
print(f"{len(herd)} goats")
'''

GALLERY = r'''"""
==============
Drawing a wave
==============

This uses :func:`~numpy.sin` and ``plot``; see `the guide <https://example.org/guide>`_.

.. note::
   Angles are in radians, so a turn is :math:`2\pi`.
"""

# sphinx_gallery_thumbnail_number = 1
import matplotlib.pyplot as plt
import numpy as np

# %%
# Sampling
# --------
#
# We take
#
# .. math::
#
#    y = \sin x
#
# at five points, like this::
#
#     x = [0, 1, 2]

x = np.linspace(0, np.pi, 5)
# Rounded, to keep it short.
print(np.sin(x).round(2))

###############################################################################
# Drawing
# -------
plt.figure(figsize=(4, 3))
plt.plot(x, np.sin(x))
plt.title("Wave")
plt.show()
'''

FILES = {
    "book/01 Cooling Tea.ipynb": TEXTBOOK.encode(),
    "book/3장 평균.ipynb": COLAB.encode(),
    "book/figures/set up.png": png("purple"),
    "book/data/cups.csv": b"1,2\n3,4\n",
    "scripts/random.py": MOOC.encode(),
    "gallery/plot_wave.py": GALLERY.encode(),
    "datasets/herd.csv": b"name,weight\nAda,41\nBo,55\nCy,47\n",
}
