import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from notesight.conversation.utterance import Utterance
from notesight.errors import NoteSightError
from notesight.link.loopback import loopback_address
from notesight.link.protocol import MAX_LINE_BYTES, Line, Lines, parse, reply
from support import seen


@pytest.mark.parametrize("line", [b"recognize banknote\n", b"\xef\xbb\xbf recognize banknote\r\n"])
def test_plain_words(line):
    assert parse(line) == Line("request", "recognize banknote")


@given(st.text(), st.integers() | st.text())
def test_json_keeps_its_text_and_id(text, request_id):
    request = parse(json.dumps({"id": request_id, "text": text}).encode())
    assert request == Line("request", text, request_id)
    assert reply(Utterance("no", refused=True), request.id) == {"type": "error", "id": request_id, "say": "no"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"\xff\xfe", "UTF-8"),
        (b'{"text": ', "not valid JSON"),
        (b"[" * 4000, "not valid JSON"),
        (b"[1]", "object"),
        (b'{"id": NaN, "text": "read"}', "id"),
        (b'{"id": 3, "text": 4}', "needs a text"),
        (b'{"type": "audio", "data": "AA=="}', "16-bit"),
        (b'{"type": "audio", "data": 7}', "base64"),
    ],
)
def test_a_bad_line_names_its_fault(line, cause):
    assert (parse(line).type, cause in parse(line).text) == ("fault", True)


@given(
    st.lists(st.tuples(st.binary(min_size=1, max_size=9), st.sampled_from([0, 1, 1000, MAX_LINE_BYTES, 9000]))),
    st.sampled_from([b"\n", b"\r\n", b"\r"]),
    st.integers(1, 5000),
)
def test_each_line_is_one_message_however_it_is_split(pieces, ending, size):
    lines = [(piece.replace(b"\n", b" ").replace(b"\r", b" ") * times)[:9001] for piece, times in pieces[:5]]
    data, reader = b"".join(line + ending for line in lines) + b"read", Lines()
    found = [line for at in range(0, len(data), size) for line in reader.feed(data[at : at + size])]
    assert [None if "longer" in line.text else line for line in found] == [
        None if len(line) > MAX_LINE_BYTES else parse(line) for line in lines
    ]
    assert reader.flush() == [Line("request", "read")]


def test_a_result_carries_the_notes():
    assert reply(Utterance("20 euros", reading=seen(20)), 0) == {
        "type": "result",
        "id": 0,
        "status": "ok",
        "say": "20 euros",
        "unread": 0,
        "notes": [{"currency": "EUR", "value": 20, "side": "front", "corners": [[0, 0], [2, 0], [2, 1], [0, 1]]}],
    }


def test_loopback_addresses():
    assert loopback_address("localhost:7000") == loopback_address("127.0.0.1:7000") == ("127.0.0.1", 7000)
    assert loopback_address("[::1]:1") == ("::1", 1)


@pytest.mark.parametrize("text", ["0.0.0.0:7000", "[::]:7000", ":7000", "7000", "127.0.0.1", "127.0.0.1:70000"])
def test_no_other_address_is_taken(text):
    with pytest.raises(NoteSightError, match="loopback"):
        loopback_address(text)
