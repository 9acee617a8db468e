"""A tiny random ELMo, in the layout of the published files."""

import json

import h5py
import numpy as np

SIZE = 4


def save_elmo(folder):
    characters = {
        "activation": "relu",
        "filters": [[1, SIZE]],
        "n_highway": 1,
        "embedding": {"dim": SIZE},
        "n_characters": 262,
        "max_characters_per_token": 50,
    }
    lstm = {"projection_dim": SIZE, "dim": SIZE, "n_layers": 1, "use_skip_connections": True}
    options = {"char_cnn": characters, "lstm": {**lstm, "cell_clip": 3, "proj_clip": 3}}
    (folder / "options.json").write_text(json.dumps(options))
    shapes = {"char_embed": (261, SIZE), "CNN/W_cnn_0": (1, 1, SIZE, SIZE), "CNN/b_cnn_0": (SIZE,)}
    for layer in ("CNN_high_0/{}_transform", "CNN_high_0/{}_carry", "CNN_proj/{}_proj"):
        shapes |= {layer.format("W"): (SIZE, SIZE), layer.format("b"): (SIZE,)}
    for direction in range(2):
        cell = f"RNN_{direction}/RNN/MultiRNNCell/Cell0/LSTMCell"
        shapes |= {f"{cell}/W_0": (2 * SIZE, 4 * SIZE), f"{cell}/B": (4 * SIZE,)}
        shapes[f"{cell}/W_P_0"] = (SIZE, SIZE)
    rng = np.random.default_rng(0)
    with h5py.File(folder / "weights.hdf5", "w") as file:
        for name, shape in shapes.items():
            file[name] = rng.normal(size=shape).astype("float32")
    return {
        "options_file": str(folder / "options.json"),
        "weight_file": str(folder / "weights.hdf5"),
    }
