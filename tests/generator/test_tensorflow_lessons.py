import importlib.util

import pytest

from tests.oracle import in_python, markdown, on_page
from tests.sites import Site

pytestmark = pytest.mark.skipif(
    not importlib.util.find_spec("tensorflow"), reason="needs the course extra"
)

LESSON = """
import functools
import keras
import tensorflow as tf

def offset(): return 111.0

@tf.function
def step(x): return x + offset()

@functools.cache
def traced(): return step(tf.constant(0.0))

@functools.cache
def read(): return int(next(iter(tf.data.TextLineDataset("data/n.txt"))))

@functools.cache
def metric():
    mean = keras.metrics.Mean()
    mean.update_state([2.0, 4.0])
    return mean

@functools.cache
def model():
    tf.random.normal([3])
    return keras.Sequential([keras.Input([2]), keras.layers.Dense(1)])

def after_model():
    return model() and (keras.layers.Dense(1).name, float(tf.random.normal([])))
"""
PAGE = """
- `{value} traced():.1f` `{check} traced() > 0`
- `{value} read()`
- `{value} metric().result():.1f`
- `{value} metric().result() + 1:.1f`
- `{value} after_model()`
- `{output} tf.constant(1).numpy().item()`
"""
CHECKPOINTS = """
import keras, numpy as np, time
def train(name):
    keras.utils.set_random_seed(time.time_ns() % 1000)
    model = keras.Sequential([keras.Input([1]), keras.layers.Dense(1)])
    model.compile("sgd", "mse")
    saving = keras.callbacks.ModelCheckpoint(name, save_weights_only=name.endswith(".h5"))
    model.fit(np.ones(2), np.ones(2), callbacks=[saving], verbose=0)
"""
CACHED = """
import functools, keras, tensorflow as tf
@functools.cache
def seeded():
    keras.utils.set_random_seed(5)
    keras.metrics.Mean()
    return float(tf.random.normal([]))
@functools.cache
def unseeded(): return float(tf.random.normal([])), float(keras.random.normal([]))
@functools.cache
def named(): return keras.Sequential([keras.Input([2]), keras.layers.Dropout(0.5)])
def after():
    return unseeded.__wrapped__(), keras.metrics.Mean().name
"""
CALLS = [
    "{show} seeded()",
    "{show} unseeded()",
    "{show} named().layers[0].name",
    "{show} print(named()(tf.ones([9, 2]), training=True).numpy().tolist())",
    "{show} after()",
]
ABOVE = ["{show} keras.layers.Dropout(0.1).name, keras.metrics.Mean(), tf.random.normal([]);"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Built before and after edits. The lessons share it, as each build imports TensorFlow."""
    site = Site(tmp_path_factory.mktemp("tensorflow") / "course")
    site.items, site.cached = [], []

    def build(calls):
        ran = site.lesson(CACHED, markdown(calls), "cached").build()
        site.items.append([item.get_text().strip() for item in site.article().select("li")])
        site.cached.append((calls, on_page(site, "cached")))
        return ran

    site.write("data/n.txt", "333")
    site.lesson(LESSON, PAGE)
    site.lesson(CHECKPOINTS, "`{show} train('best.keras'); train('best.weights.h5')`", "saved")
    site.first, site.repeated = build(CALLS), site.build()

    site.edit("lessons/lesson.py", "111.0", "222.0")
    site.edit("lessons/lesson.py", "return model() and", "return model() and 1 and")
    site.edit("data/n.txt", "333", "444")
    build(ABOVE + CALLS)
    return site


def test_tensorflow_hides_no_change_and_loses_no_state(site):
    first, second = site.items
    assert first[:4] == ["111.0", "333", "3.0", "4.0"] and first[5] == "1"
    assert "cuda" not in site.first.log.lower()
    assert second == ["222.0", "444", *first[2:]]

    site.edit("lessons/lesson.py", "def after_model", "# A comment.\ndef after_model")
    site.write("README.md", "new")
    assert site.build(UNRELATED="1").count == 0


def test_a_saved_checkpoint_is_no_reason_to_train_again(site):
    assert (site.root / "best.keras").exists() and site.repeated.count == 0


def test_cached_calls_leave_tensorflow_and_keras_as_python_does(site):
    for directives, shown in site.cached:
        right = in_python(site, "cached", directives, TF_CPP_MIN_LOG_LEVEL="3")
        without_chatter = [text.rpartition("\n")[2] for text in right]
        assert shown == without_chatter
