"""Stands in for the sortedcontainers package, which LeetCode offers, on a host that lacks it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import ItemsView, KeysView, MutableMapping, MutableSet, Sequence, ValuesView
from itertools import accumulate, chain
from typing import TYPE_CHECKING, Any, Callable, Iterable, Iterator

__all__ = ["SortedDict", "SortedKeyList", "SortedList", "SortedSet"]

if TYPE_CHECKING:
    Key = Callable[[Any], Any] | None

BLOCK = 1024


class SortedList(Sequence[Any]):
    """Keeps its values in blocks, so that a change moves few of them."""

    def __init__(self, iterable: Iterable[Any] | None = None, key: Key = None) -> None:
        self.key = key
        self._fill(() if iterable is None else iterable)

    def _fill(self, iterable: Iterable[Any]) -> None:
        values = sorted(iterable, key=self.key)
        self._size = len(values)
        self._blocks = [values[start:start + BLOCK] for start in range(0, len(values), BLOCK)]
        self._keys = [list(map(self._key_of, block)) for block in self._blocks]
        self._lasts = [keys[-1] for keys in self._keys]
        self._starts: list[int] = []

    def _key_of(self, value: Any) -> Any:
        return value if self.key is None else self.key(value)

    def _block_starts(self) -> list[int]:
        self._starts = self._starts or [0, *accumulate(map(len, self._blocks))]
        return self._starts

    def _locate(self, index: int) -> tuple[int, int]:
        if not -self._size <= index < self._size:
            raise IndexError("list index out of range")
        if 0 <= index < len(self._blocks[0]):
            return 0, index
        if -len(self._blocks[-1]) <= index < 0:
            return len(self._blocks) - 1, index
        index %= self._size
        block = bisect_right(self._block_starts(), index) - 1
        return block, index - self._starts[block]

    def _find(self, value: Any) -> tuple[int, int] | None:
        key = self._key_of(value)
        for block in range(bisect_left(self._lasts, key), len(self._blocks)):
            keys = self._keys[block]
            for place in range(bisect_left(keys, key), len(keys)):
                if self._blocks[block][place] == value:
                    return block, place
                if key < keys[place]:
                    return None
        return None

    def _take(self, block: int, place: int) -> Any:
        value = self._blocks[block].pop(place)
        del self._keys[block][place]
        if self._keys[block]:
            self._lasts[block] = self._keys[block][-1]
        else:
            del self._blocks[block], self._keys[block], self._lasts[block]
        self._size -= 1
        self._starts = []
        return value

    def _rank(self, bisect: Callable[[list[Any], Any], int], key: Any) -> int:
        block = bisect(self._lasts, key)
        return self._size if block == len(self._lasts) else self._block_starts()[block] + bisect(self._keys[block], key)

    def add(self, value: Any) -> None:
        if not self._blocks:
            return self._fill([value])
        key = self._key_of(value)
        block = min(bisect_right(self._lasts, key), len(self._lasts) - 1)
        values, keys = self._blocks[block], self._keys[block]
        place = bisect_right(keys, key)
        values.insert(place, value)
        keys.insert(place, key)
        self._lasts[block] = keys[-1]
        if len(keys) > 2 * BLOCK:
            self._blocks[block:block + 1] = values[:BLOCK], values[BLOCK:]
            self._keys[block:block + 1] = keys[:BLOCK], keys[BLOCK:]
            self._lasts.insert(block, keys[BLOCK - 1])
        self._size += 1
        self._starts = []

    def update(self, iterable: Iterable[Any]) -> None:
        for value in list(iterable):
            self.add(value)

    def discard(self, value: Any) -> None:
        found = self._find(value)
        if found:
            self._take(*found)

    def remove(self, value: Any) -> None:
        found = self._find(value)
        if not found:
            raise ValueError(f"{value!r} not in list")
        self._take(*found)

    def pop(self, index: int = -1) -> Any:
        return self._take(*self._locate(index))

    def clear(self) -> None:
        self._fill(())

    def copy(self) -> Any:
        return type(self)(self, self.key)

    def bisect_key_left(self, key: Any) -> int:
        return self._rank(bisect_left, key)

    def bisect_key_right(self, key: Any) -> int:
        return self._rank(bisect_right, key)

    def bisect_left(self, value: Any) -> int:
        return self._rank(bisect_left, self._key_of(value))

    def bisect_right(self, value: Any) -> int:
        return self._rank(bisect_right, self._key_of(value))

    bisect = bisect_right

    def count(self, value: Any) -> int:
        start, stop = self.bisect_left(value), self.bisect_right(value)
        return stop - start if self.key is None else list(self.islice(start, stop)).count(value)

    def index(self, value: Any, start: int | None = None, stop: int | None = None) -> int:
        allowed = range(self._size)[start:stop]
        for index in range(max(allowed.start, self.bisect_left(value)), min(allowed.stop, self.bisect_right(value))):
            if self[index] == value:
                return index
        raise ValueError(f"{value!r} is not in list")

    def islice(self, start: int | None = None, stop: int | None = None, reverse: bool = False) -> Iterator[Any]:
        return map(self.__getitem__, range(self._size)[start:stop][::-1 if reverse else 1])

    def irange(self, minimum: Any = None, maximum: Any = None, inclusive: tuple[bool, bool] = (True, True),
               reverse: bool = False) -> Iterator[Any]:
        start = None if minimum is None else (self.bisect_left if inclusive[0] else self.bisect_right)(minimum)
        stop = None if maximum is None else (self.bisect_right if inclusive[1] else self.bisect_left)(maximum)
        return self.islice(start, stop, reverse)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[each] for each in range(self._size)[index]]
        block, place = self._locate(index)
        return self._blocks[block][place]

    def __delitem__(self, index: Any) -> None:
        for each in sorted(range(self._size)[index], reverse=True) if isinstance(index, slice) else [index]:
            self.pop(each)

    def __contains__(self, value: Any) -> bool:
        return self._find(value) is not None

    def __iter__(self) -> Iterator[Any]:
        return chain.from_iterable(self._blocks)

    def __len__(self) -> int:
        return self._size

    def __add__(self, other: Iterable[Any]) -> Any:
        return type(self)(chain(self, other), self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)})"


SortedKeyList = SortedList


class SortedSet(MutableSet[Any], SortedList):
    def __init__(self, iterable: Iterable[Any] | None = None, key: Key = None) -> None:
        super().__init__(None if iterable is None else set(iterable), key)

    def add(self, value: Any) -> None:
        if value not in self:
            SortedList.add(self, value)

    def remove(self, value: Any) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def union(self, *others: Iterable[Any]) -> SortedSet:
        return SortedSet(set(self).union(*others), self.key)

    def intersection(self, *others: Iterable[Any]) -> SortedSet:
        return SortedSet(set(self).intersection(*others), self.key)

    def difference(self, *others: Iterable[Any]) -> SortedSet:
        return SortedSet(set(self).difference(*others), self.key)

    discard = SortedList.discard
    __contains__ = SortedList.__contains__
    pop = SortedList.pop
    clear = SortedList.clear


class IndexedView:
    """Lets the keys, values or items of a SortedDict be taken by position."""

    _mapping: SortedDict

    def _element(self, key: Any) -> Any:
        return key

    def __getitem__(self, index: Any) -> Any:
        keys = self._mapping._order[index]
        return list(map(self._element, keys)) if isinstance(index, slice) else self._element(keys)


class SortedKeys(IndexedView, KeysView[Any]):
    pass


class SortedValues(IndexedView, ValuesView[Any]):
    def _element(self, key: Any) -> Any:
        return self._mapping[key]


class SortedItems(IndexedView, ItemsView[Any, Any]):
    def _element(self, key: Any) -> Any:
        return key, self._mapping[key]


class SortedDict(MutableMapping[Any, Any]):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        keyed = bool(arguments) and (arguments[0] is None or callable(arguments[0]))
        self._values: dict[Any, Any] = dict(*arguments[keyed:], **named)
        self._order = SortedList(self._values, arguments[0] if keyed else None)
        for name in ("bisect", "bisect_left", "bisect_right", "index", "irange", "islice"):
            setattr(self, name, getattr(self._order, name))

    def keys(self) -> SortedKeys:
        return SortedKeys(self)

    def values(self) -> SortedValues:
        return SortedValues(self)

    def items(self) -> SortedItems:
        return SortedItems(self)

    def peekitem(self, index: int = -1) -> tuple[Any, Any]:
        key = self._order[index]
        return key, self._values[key]

    def popitem(self, index: int = -1) -> tuple[Any, Any]:
        if not self._values:
            raise KeyError("popitem(): dictionary is empty")
        key = self._order.pop(index)
        return key, self._values.pop(key)

    def copy(self) -> SortedDict:
        return SortedDict(self._order.key, self._values)

    def __getitem__(self, key: Any) -> Any:
        return self._values[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        if key not in self._values:
            self._order.add(key)
        self._values[key] = value

    def __delitem__(self, key: Any) -> None:
        del self._values[key]
        self._order.remove(key)

    def __contains__(self, key: Any) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[Any]:
        return iter(self._order)

    def __reversed__(self) -> Iterator[Any]:
        return reversed(self._order)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return f"SortedDict({dict(self)})"
