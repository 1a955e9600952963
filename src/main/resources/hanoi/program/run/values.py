"""Reads a program's values without running any of its code: no repr, no property and no method of its own."""

import collections
import enum
import itertools
import types

LONGEST_TEXT = 120
LONGEST_NAME = 30
MOST_ITEMS = 64
LARGEST_NUMBER = 2**31 - 1
NOT_DATA = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)
MODULES_OF_NO_DATA = ("functools", "typing", "__future__")
BRACKETS = {list: "[]", collections.deque: "[]", tuple: "()", set: "{}", frozenset: "{}"}

own_modules = {"__main__"}


def is_a(value, kinds):
    """Unlike isinstance, this asks the value nothing."""
    return issubclass(type(value), kinds)


def is_own(value):
    return type(value).__module__ in own_modules


def is_data(value):
    return not is_a(value, NOT_DATA) and type(value).__module__ not in MODULES_OF_NO_DATA


def is_number(value):
    return type(value) is int and abs(value) <= LARGEST_NUMBER


def items(value):
    """The first items of a list, a deque, a tuple or a set, or else None."""
    for kind in BRACKETS:
        if is_a(value, kind):
            return list(itertools.islice(kind.__iter__(value), MOST_ITEMS + 1))
    return None


def fields(value):
    """What one of the program's own objects holds."""
    if not is_own(value) or not is_data(value):
        return []
    found = []
    for kind in type(value).__mro__:
        for name, slot in vars(kind).items():
            if type(slot) is types.MemberDescriptorType:
                try:
                    found.append(slot.__get__(value))
                except AttributeError:
                    pass  # The slot has no value yet.
            elif name == "__dict__" and type(slot) is types.GetSetDescriptorType:
                found.extend(slot.__get__(value).values())
    return found


def parts(value):
    """What an object holds. A small tuple or dictionary, such as ('A', [3, 2, 1]), often stands in for one."""
    if is_a(value, tuple) and tuple.__len__(value) <= 3:
        return items(value)
    if is_a(value, dict) and dict.__len__(value) <= 3:
        return list(dict.values(value))
    return fields(value)


def lists_in(value, depth=2):
    """The value itself if it is a list, or else those that it holds, also inside a stack of the program's own."""
    if is_a(value, (list, collections.deque)):
        return [value]
    return [found for part in parts(value) for found in lists_in(part, depth - 1)] if depth else []


def disks(tower):
    """The numbers of the disks in a list, or None if it holds anything else."""
    numbers = [next(filter(is_number, [item] + fields(item)), None) for item in items(tower)]
    return None if None in numbers or len(numbers) > MOST_ITEMS else numbers


def member_name(member):
    return object.__getattribute__(member, "_name_")


def names(value):
    """What a move might call this value, if it is a peg."""
    if is_a(value, enum.Enum):
        candidates = [member_name(value), object.__getattribute__(value, "_value_")]
    else:
        candidates = [value] + parts(value)
    return [str(name) for name in candidates if is_number(name) or type(name) is str and len(name) <= LONGEST_NAME]


def text(value, depth=3):
    """The value as a student would write it, cut short if it is long."""
    whole = whole_text(value, depth)
    return whole if len(whole) <= LONGEST_TEXT else whole[: LONGEST_TEXT - 1] + "…"


def whole_text(value, depth):
    kind = type(value)
    if kind is str or kind is bytes:
        return repr(value[:LONGEST_TEXT])
    if kind is int and value.bit_length() > 1000:
        return "…"
    if value is None or issubclass(kind, (int, float, range)) and kind.__module__ == "builtins":
        return repr(value)
    if is_a(value, enum.Enum):
        return "{}.{}".format(kind.__name__, member_name(value))
    if kind is types.FunctionType or kind is type:
        return value.__name__
    if depth == 0:
        return "…"
    if is_a(value, dict):
        pairs = (text(key, depth - 1) + ": " + text(item, depth - 1) for key, item in dict.items(value))
        return "{" + joined(pairs) + "}"
    for collection, (opening, closing) in BRACKETS.items():
        if is_a(value, collection):
            return opening + joined(text(item, depth - 1) for item in items(value)) + closing
    return object_text(value, depth)


def object_text(value, depth):
    """Tower A, Stack [3, 2] or Tray(3)."""
    kind, held, lists, labels = type(value).__name__, fields(value), lists_in(value), names(value)
    if labels and (lists or len(held) == 1 and type(held[0]) is str):
        return kind + " " + min(labels, key=str.isdigit)
    if len(lists) == 1:
        return kind + " " + text(lists[0], depth - 1)
    if held and not lists:
        return kind + "(" + joined(text(field, depth - 1) for field in held) + ")"
    return kind


def joined(texts):
    """As many whole items as fit."""
    shown = []
    room = LONGEST_TEXT - 5
    for item in texts:
        room -= len(item) + 2
        if room < 0 and shown:
            return ", ".join(shown + ["…"])
        shown.append(item)
    return ", ".join(shown)
