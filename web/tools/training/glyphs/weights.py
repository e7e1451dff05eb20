"""The model's file: a JSON header, then each layer's float scales and biases and 8-bit weights."""

import json
import struct

import torch
from torch import nn

from .labels import ACCENTS, SHAPES

Layers = tuple[tuple[int, int, int, int], ...]


def export(network: nn.Sequential, layers: Layers) -> bytes:
    contents = {
        "version": 2,
        "glyphs": [texts[0] for texts in SHAPES],
        "lookalikes": {first: others for first, *others in SHAPES if others},
        "accents": ACCENTS,
        "layers": layers,
    }
    header = json.dumps(contents).encode()
    header += b" " * (-len(header) % 4)
    parts = [struct.pack("<I", len(header)), header]
    network.eval()
    for index in range(0, len(network), 3):
        layer = network[index]
        if index + 1 < len(network):
            layer = nn.utils.fuse_conv_bn_eval(layer, network[index + 1])
        weights = layer.weight.detach().permute(2, 3, 1, 0).flatten(0, 2)
        scales = weights.abs().amax(0) / 127
        arrays = (scales, layer.bias.detach(), (weights / scales).round().to(torch.int8))
        parts += [array.contiguous().numpy().tobytes() for array in arrays]
    return b"".join(parts)
