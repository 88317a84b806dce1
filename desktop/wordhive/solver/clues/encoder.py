"""The sentence-embedding model. It runs in a child process: loading it holds the interpreter."""

from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from wordhive.solver.clues.arrays import Array
from wordhive.words.errors import WordhiveError

NETWORK_FILE, TOKENIZER_FILE = "model_quantized.onnx", "tokenizer.json"
DIMENSIONS = 384
_MOST_TOKENS = 64
_TOKENS_A_RUN = 512


def encode(folder: Path, threads: int, texts: list[str]) -> Array:
    """A vector of length 1 for each text."""
    session, tokenizer = _load(folder, threads)
    tokens = [tokenizer.encode(text).ids for text in texts]
    vectors = np.empty((len(texts), DIMENSIONS), np.float32)
    # Texts of one length go together, since padding costs time and shifts a quantised result.
    by_length = sorted(range(len(texts)), key=lambda place: len(tokens[place]))
    for length, equals in groupby(by_length, lambda place: len(tokens[place])):
        places, step = list(equals), _TOKENS_A_RUN // length
        for some in (places[start : start + step] for start in range(0, len(places), step)):
            ids = np.array([tokens[place] for place in some], np.int64)
            feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            vectors[some] = session.run(None, feed)[0].mean(axis=1)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


@cache
def _load(folder: Path, threads: int) -> tuple[Any, Any]:
    try:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = threads > 1  # It is faster, and keeps what it has used.
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        network = str(folder / NETWORK_FILE)
        session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])
        tokenizer = Tokenizer.from_str((folder / TOKENIZER_FILE).read_text(encoding="utf-8"))
    except Exception as error:  # Both libraries raise their own kinds, and plain ones.
        raise WordhiveError(f"The clue model cannot be loaded: {error}") from None
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    return session, tokenizer
