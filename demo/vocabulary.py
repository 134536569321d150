"""The demo's byte-level BPE, with Qwen3.6's split rule and control tokens.

A word is cut into the same pieces wherever it stands: merges never join letters to punctuation or to a line
break, and those that attach a leading space rank last. So copying " Paris" from a question to the start of a
line in a tool call needs no respelling, which a model this small would not learn.
"""

import collections
import itertools
import json

from model_folder import CONTROL_TOKENS, NOT_SPECIAL, SPLIT_PATTERN
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers

from demo.dialogue import PICTURE, transcript
from demo.network import SIZES
from demo.prose import Writer

SPACED_PIECES = 300
PIECES = SIZES.control_token(CONTROL_TOKENS[0])
TRAINING_SPLIT = r"\p{L}+|\p{N}|\n+| +|\"[:,]|</|[^\s\p{L}\p{N}]"
SPACE = "Ġ"  # in the byte alphabet


def splitter(pattern: str) -> pre_tokenizers.PreTokenizer:
    to_bytes = pre_tokenizers.ByteLevel(add_prefix_space=False, trim_offsets=False, use_regex=False)
    return pre_tokenizers.Sequence([pre_tokenizers.Split(Regex(pattern), "isolated"), to_bytes])


def sample_text(writer: Writer) -> str:
    exchanges = itertools.islice(transcript(writer, writer.choice([256, 768, 1024])), 4)
    text = PICTURE.sub("", "".join(text for _, spans in exchanges for text, _ in spans))
    for token in CONTROL_TOKENS:
        text = text.replace(token, "\t")
    return text


def train_tokenizer(seed: int) -> Tokenizer:
    writer = Writer(f"vocabulary {seed}")
    texts = [sample_text(writer) for _ in range(600)]
    words = Tokenizer(models.BPE())
    words.pre_tokenizer = splitter(TRAINING_SPLIT)
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(
        vocab_size=PIECES - SPACED_PIECES, initial_alphabet=alphabet, show_progress=False
    )
    words.train_from_iterator(texts, trainer)

    learned = json.loads(words.to_str())["model"]
    vocabulary, merges = learned["vocab"], [tuple(merge) for merge in learned["merges"]]
    after_space = collections.Counter(
        piece
        for encoding in words.encode_batch(texts)
        for before, piece in itertools.pairwise(encoding.tokens)
        if before == SPACE and piece.isascii() and not piece.isdigit()
    )
    for piece, _ in after_space.most_common(SPACED_PIECES):
        vocabulary[SPACE + piece] = len(vocabulary)
        merges.append((SPACE, piece))

    tokenizer = Tokenizer(models.BPE(vocabulary, merges))
    tokenizer.normalizer = normalizers.NFC()
    tokenizer.pre_tokenizer = splitter(SPLIT_PATTERN)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_tokens(
        [AddedToken(t, normalized=False, special=t not in NOT_SPECIAL) for t in CONTROL_TOKENS]
    )
    return tokenizer


def printable_pieces(tokenizer: Tokenizer) -> list[str]:
    texts = (tokenizer.decode([token]).strip() for token in range(PIECES))
    return [text for text in texts if text and text.isascii() and text.isprintable()]
