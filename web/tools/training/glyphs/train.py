"""Train the letter classifier and write web/picture/glyphs.bin. See docs/reference/pictures.md."""

import argparse
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn

from .camera import CROP
from .fonts import font_files
from .labels import ACCENTS, JUNK
from .samples import sample
from .weights import export

HERE = Path(__file__).parent
BATCH = 128
ROUND = 200 * BATCH
# (outputs, kernel, stride, padding). All are convolutions, so the page needs one operation,
# and that takes its outputs four at a time.
LAYERS = (
    (24, 4, 2, 1),
    (48, 3, 2, 1),
    (48, 3, 1, 1),
    (96, 3, 2, 1),
    (96, 3, 1, 1),
    (192, 4, 1, 0),
    (JUNK + 4 + len(ACCENTS), 1, 1, 0),
)


def make_samples(count: int, fonts: list[Path], seed: int) -> tuple[Tensor, Tensor, Tensor]:
    random = Random(seed)
    samples = [sample(random, fonts) for _ in range(count)]
    pixels = torch.frombuffer(bytearray().join(s.crop[0] for s in samples), dtype=torch.uint8)
    extents = torch.tensor([s.crop[1] for s in samples])
    return pixels.view(-1, CROP, CROP), extents, torch.tensor([s.labels for s in samples])


def as_input(pixels: Tensor, extents: Tensor) -> Tensor:
    """Two channels: the ink, measured against the crop's middle, and the box."""
    grey = pixels.float()
    middle = grey[:, 5:-5, 5:-5]
    mean, spread = middle.mean((1, 2), keepdim=True), middle.std((1, 2), keepdim=True)
    ink = ((mean - grey) / (spread + 3)).clamp(-3, 3)
    distance = (torch.arange(CROP) - (CROP - 1) / 2).abs()
    inside = (extents[:, :, None] * CROP / 2 - distance + 0.5).clamp(0, 1)
    box = inside[:, 0, None, :] * inside[:, 1, :, None]
    return torch.stack((ink, box), dim=3).permute(0, 3, 1, 2)


def make_network() -> nn.Sequential:
    network, inputs = nn.Sequential(), 2
    for outputs, kernel, stride, padding in LAYERS:
        network.append(nn.Conv2d(inputs, outputs, kernel, stride, padding))
        network.extend([nn.BatchNorm2d(outputs), nn.ReLU()])
        inputs = outputs
    return network[:-2].to(memory_format=torch.channels_last)


def loss_of(outputs: Tensor, labels: Tensor) -> Tensor:
    shapes, accents = outputs[:, : JUNK + 1], outputs[:, JUNK + 1 : JUNK + 1 + len(ACCENTS)]
    entropy = nn.functional.cross_entropy
    return entropy(shapes, labels[:, 0]) + entropy(accents, labels[:, 1])


def train(network: nn.Sequential, fonts: list[Path], rounds: int, output: Path) -> None:
    """Each round draws new samples, goes over the last two rounds' worth, and saves progress."""
    steps = (2 * rounds - 1) * ROUND // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.1)
    # The schedule depends on the number of rounds, so only the same number may go on.
    progress, first = Path(f"{output}.{rounds}-rounds.pt"), 0
    parts = (network, optimiser, schedule)
    if progress.exists():
        first, *states = torch.load(progress)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    recent = [make_samples(ROUND, fonts, seed=first - 1)] if first else []
    for done in range(first, rounds):
        torch.manual_seed(done)
        recent = [*recent[-1:], make_samples(ROUND, fonts, seed=done)]
        pixels, extents, labels = (torch.cat(part) for part in zip(*recent, strict=True))
        total = 0.0
        network.train()
        for batch in torch.randperm(len(labels)).view(-1, BATCH):
            outputs = network(as_input(pixels[batch], extents[batch])).flatten(1)
            loss = loss_of(outputs, labels[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item() * BATCH
        unfinished = progress.with_suffix(".new.pt")
        torch.save([done + 1, *(part.state_dict() for part in parts)], unfinished)
        unfinished.replace(progress)
        print(f"round {done + 1} of {rounds}: loss {total / len(labels):.3f}", flush=True)
    output.write_bytes(export(network, LAYERS))
    progress.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=HERE / "node_modules")
    parser.add_argument("--rounds", type=int, default=90)
    parser.add_argument("--output", type=Path, default=HERE.parents[2] / "picture" / "glyphs.bin")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    train(make_network(), font_files(options.fonts), options.rounds, options.output)


if __name__ == "__main__":
    main()
