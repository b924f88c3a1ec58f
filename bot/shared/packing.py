"""Dataclasses as JSON and back. Only the classes that the root's annotations lead to can be built.

Twenty answers cite the same few records many times over, so each object is written once, and named by its
place in a list. Its fields are written by name, so a field that a later version adds takes its default.
"""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any, Generic, TypeVar, get_args, get_type_hints

T = TypeVar("T")
_PLAIN = {str, int, float, bool, type(None)}


def _classes(hint: Any, found: dict[type, tuple[str, ...]]) -> dict[type, tuple[str, ...]]:
    if isinstance(hint, type) and is_dataclass(hint) and hint not in found:
        found[hint] = tuple(field.name for field in fields(hint))
        for inner in get_type_hints(hint).values():
            _classes(inner, found)
    for inner in get_args(hint):
        _classes(inner, found)
    return found


class Packer(Generic[T]):
    def __init__(self, root: type[T]) -> None:
        self._fields = _classes(root, {})
        self._named = {kind.__name__: kind for kind in self._fields}
        assert len(self._named) == len(self._fields), "two classes have one name"

    def pack(self, root: T) -> bytes:
        objects: list[Any] = []
        places: dict[int, int] = {}

        def packed(value: Any) -> Any:
            if (kind := type(value)) in _PLAIN:
                return value
            if names := self._fields.get(kind):
                if id(value) not in places:
                    objects.append([kind.__name__, {name: packed(getattr(value, name)) for name in names}])
                    places[id(value)] = len(objects) - 1
                return {"at": places[id(value)]}
            if isinstance(value, Mapping):
                return {"map": [[packed(key), packed(item)] for key, item in value.items()]}
            return list(map(packed, value)) if isinstance(value, tuple) else value

        packed(root)
        return json.dumps(objects, separators=(",", ":")).encode()

    def unpack(self, text: bytes) -> T | None:
        """None if another version of evibot wrote a class or a field that this one lacks."""
        objects: list[Any] = []

        def unpacked(value: Any) -> Any:
            if type(value) is list:
                return tuple(map(unpacked, value))
            if type(value) is dict:
                return objects[value["at"]] if "at" in value else dict(map(unpacked, value["map"]))
            return value

        try:
            for kind, values in json.loads(text):
                objects.append(self._named[kind](**{name: unpacked(v) for name, v in values.items()}))
        except (KeyError, TypeError):
            return None
        return objects[-1]
