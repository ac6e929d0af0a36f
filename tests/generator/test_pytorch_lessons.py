"""PyTorch is in no extra, as its usual wheel takes gigabytes. These run where it is present."""

import importlib.util

import pytest

from tests.oracle import Case

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")

LESSON = r"""
    import torch
    torch.manual_seed(0)
    NET = torch.nn.Sequential(torch.nn.Linear(4, 3), torch.nn.Linear(3, 1))
    @cache
    def trainable(): return sum(each.numel() for each in NET.parameters() if each.requires_grad)
    @cache
    def train():
        NET(torch.ones(4)).sum().backward()
        print(torch.tensor(0.123456))
        return NET
    + {show} NET[0].requires_grad_(False); torch.set_printoptions(precision=2)
    - {value} trainable() => 19
    + {value} trainable() => 4
    - {show} train()[1].bias.grad => tensor(0.1235)\ntensor([1.])
    + {show} train()[1].bias.grad => tensor(0.12)\ntensor([1.])
"""


def test_pages_show_what_pytorch_gives(site):
    for is_edited in (False, True):
        (case := Case("net", LESSON, is_edited)).write(site)
        assert case.in_python(site) == case.right
        site.build()
        assert case.on_pages(site) == case.right


def test_a_saved_checkpoint_is_no_reason_to_train_again(site):
    code = "import time, torch\ndef train(): torch.save(torch.tensor(time.time_ns()), 'model.pt')"
    site.lesson(code, "`{show} train(); torch.load('model.pt').shape`").build()
    assert site.build().count == 0
    (site.root / "model.pt").unlink()
    assert site.build().count == 1
