"""Runs a student's program, and writes down its calls, lines and values.

Hanoi's RunFolder describes the files beside this one, and TraceEvents the trace. It needs Python 3.6 or later.
"""

import ast
import collections
import dis
import importlib.util
import io
import json
import os
import re
import sys
import threading
import time
import traceback
import types

import confine
import values

FOLDER = os.path.dirname(os.path.abspath(__file__))
MOST_LINES, MOST_DEPTH, MOST_MEGABYTES, TRACED_MILLISECONDS, LAST_MILLISECOND = map(int, sys.argv[1:])
MOST_TRACE_BYTES = 32_000_000
MOST_VARIABLES = 30
MOST_EMPTY_READS = 20
GENERATOR_FLAG = 0x20
PYTHON_2_LINE = re.compile(r"""\bprint\s+[\w'">]|\bprint['"]|\bexcept\s+\w+\s*,\s*[a-z]\w*\s*:""")
PYTHON_2_NAME = re.compile(r"name '(raw_input|xrange)'")


def read(name):
    with open(os.path.join(FOLDER, name), encoding="utf-8") as file:
        return file.read()


NAMES = read("names").split("\0")[:-1]
SOURCES = [read("source-{}".format(index)) for index in range(len(NAMES))]
PATHS = [os.path.join(os.getcwd(), name) for name in NAMES]
trace_file = open(os.path.join(FOLDER, "trace"), "ab", buffering=0)
output = io.open(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
output_descriptor = os.dup(1)


def write(*event):
    trace_file.write(json.dumps(event, separators=(",", ":")).encode("ascii") + b"\n")


def printed():
    """How many bytes the program has printed."""
    for stream in (output, sys.stdout):
        if type(stream) is io.TextIOWrapper:
            try:
                stream.flush()
            except (ValueError, OSError):
                pass  # The program has closed it.
    return os.fstat(output_descriptor).st_size


def end(how, place=(-1, 0), detail=""):
    printed()
    write("end", how, place[0], place[1], detail)
    confine.end_with_children()


def own_place(frames):
    """The file and line of the first of these (frame, line) pairs that is the student's."""
    for frame, line in frames:
        if frame.f_code.co_filename in PATHS:
            return PATHS.index(frame.f_code.co_filename), line or 0
    return -1, 0


def place_of(frame):
    return own_place(traceback.walk_stack(frame))


class Input(io.RawIOBase):
    """Hands over the input a line at a time, so that the trace can say when each was read."""

    def __init__(self):
        self.rest = io.BytesIO(read("input").encode("utf-8"))

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        line = self.rest.readline(len(buffer))
        if line:
            write("read", printed(), line.decode("utf-8", "replace").rstrip("\n"))
        buffer[: len(line)] = line
        return len(line)


class InputLines(io.TextIOWrapper):
    """Notices a program that asks for a line when there are no more."""

    empty_reads = 0

    def readline(self, size=-1):
        line = super().readline(size)
        if not line:
            write("starved", printed())
            self.empty_reads += 1
            if self.empty_reads > MOST_EMPTY_READS:
                end("stopped", place_of(sys._getframe()))
        return line


class Sources:
    """Compiles the student's files, and lets them import one another."""

    def __init__(self):
        self.functions = {}  # (path, first line, name) -> the function's number in the trace
        self.count = 0
        self.statements = {}  # (path, line) -> the line on which its statement begins
        self.loops = set()  # (path, line)

    def find_spec(self, name, path=None, target=None):
        return importlib.util.spec_from_loader(name, self) if name + ".py" in NAMES else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        values.own_modules.add(module.__name__)
        index = NAMES.index(module.__name__ + ".py")
        module.__file__ = PATHS[index]
        exec(self.compile(index), vars(module))

    def compile(self, index):
        path = PATHS[index]
        source = SOURCES[index].lstrip("\ufeff")
        code = compile(source, path, "exec")
        if index == 0:
            self.declare((path, code.co_firstlineno, code.co_name), 1, "", [], "whole")
        lambda_names = {}
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.stmt):
                self.note_statement(path, node)
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                lambda_names[node.value] = node.targets[0].id
            elif isinstance(node, ast.Lambda):
                name = lambda_names.get(node, "lambda")
                self.declare((path, node.lineno, "<lambda>"), node.lineno, name, parameters(node), "lambda")
            elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and not is_stepped_over(node):
                first = min(part.lineno for part in [node] + node.decorator_list)
                kind = "brief" if only_returns(node) else "whole"
                self.declare((path, first, node.name), node.lineno, node.name, parameters(node), kind)
        return code

    def note_statement(self, path, node):
        """A statement inside this one is noted later, and so takes its own lines back."""
        lines = [part.lineno for part in ast.walk(node) if hasattr(part, "lineno")]
        for line in range(min(lines), max(lines) + 1):
            self.statements[path, line] = node.lineno
        if isinstance(node, (ast.For, ast.While)) and node.body[0].lineno == node.lineno:
            self.loops.add((path, node.lineno))

    def declare(self, key, line, name, names, kind):
        self.functions[key] = self.count
        write("function", self.count, PATHS.index(key[0]), line, name, names, kind)
        self.count += 1


def parameters(function):
    return [each.arg for each in getattr(function.args, "posonlyargs", []) + function.args.args]


def only_returns(function):
    body = function.body[1:] if ast.get_docstring(function) else function.body
    return len(body) == 1 and isinstance(body[0], ast.Return)


def is_stepped_over(function):
    """Methods such as __init__ and __repr__, plain getters, and generators that are not recursive."""
    nodes = list(ast.walk(function))
    called = [getattr(node.func, "id", getattr(node.func, "attr", "")) for node in nodes if isinstance(node, ast.Call)]
    if function.name in called and not function.name.startswith("__"):
        return False
    is_special = function.name.startswith("__") and function.name.endswith("__") and function.name != "__call__"
    is_generator = any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in nodes)
    is_getter = only_returns(function) and not called and len(function.args.args) < 2
    return is_special or is_generator or is_getter


class Towers:
    """The three lists that may be the towers."""

    def __init__(self):
        self.places = []  # (what holds it, its place among that one's lists), since a list may be replaced
        self.lists = []
        self.last = None

    def look_among(self, arguments):
        by_type = collections.OrderedDict()
        for value in arguments:
            for place, found in enumerate(values.lists_in(value)):
                if values.disks(found) is not None:
                    by_type.setdefault(id(type(value)), collections.OrderedDict())[id(found)] = (value, place)
                    break
        for group in by_type.values():
            three = list(group.values())[:3]
            if len(three) == 3 and any(values.disks(values.lists_in(value)[place]) for value, place in three):
                self.places = three
                return

    def index_of(self, value):
        held = {index for found in values.lists_in(value) for index, tower in enumerate(self.lists) if found is tower}
        return held.pop() if len(held) == 1 else None

    def write_changes(self):
        self.lists = [found for value, place in self.places for found in values.lists_in(value)[place : place + 1]]
        now = [values.disks(tower) for tower in self.lists]
        if len(now) == 3 and now != self.last and None not in now:
            self.last = now
            write("towers", now)


class OpenCall:
    def __init__(self, frame):
        self.frame = frame
        self.statement = 0
        self.is_throwing = False


class Tracer:
    """Hears from Python of each call, line and return.

    A recursive generator stays open while it is suspended, so that a move is printed by the line that yielded it.
    """

    def __init__(self, sources):
        self.sources = sources
        self.towers = Towers()
        self.calls = []
        self.lines = 0
        self.is_on = True
        self.deadline = time.monotonic() + TRACED_MILLISECONDS / 1000

    def cut(self):
        if self.is_on:
            self.is_on = False
            write("cut", printed())
        sys.settrace(None)

    def on_other_thread(self, frame, event, argument):
        if frame.f_code.co_filename in PATHS:
            self.cut()

    def on_call(self, frame, event, argument):
        code = frame.f_code
        function = self.sources.functions.get((code.co_filename, code.co_firstlineno, code.co_name))
        if function is None:
            return None
        if not self.is_on:
            return self.cut()
        if self.depth_of(frame) is None:
            self.enter(frame, function)
        return self.on_event

    def enter(self, frame, function):
        if len(self.calls) > MOST_DEPTH:
            end("too-deep", place_of(frame.f_back))
        if not self.towers.places and self.calls:
            self.towers.look_among(value for _, value in variables_of(frame))
        self.towers.write_changes()
        from_line = self.calls[-1].frame.f_lineno if self.calls else 0
        write("call", len(self.calls), printed(), self.variables(frame) if self.calls else [], function, from_line)
        self.calls.append(OpenCall(frame))

    def depth_of(self, frame):
        return next((depth for depth in reversed(range(len(self.calls))) if self.calls[depth].frame is frame), None)

    def on_event(self, frame, event, argument):
        if not self.is_on or time.monotonic() > self.deadline:
            return self.cut()
        depth = self.depth_of(frame)
        if depth is None:
            return None
        if event == "line" and depth == len(self.calls) - 1:
            self.on_line(frame, depth)
        elif event == "exception":
            self.calls[depth].is_throwing = not issubclass(argument[0], StopIteration)
        elif event == "return":
            self.on_return(frame, depth, argument)
        return self.on_event

    def on_line(self, frame, depth):
        call, path = self.calls[depth], frame.f_code.co_filename
        call.is_throwing = False
        line = self.sources.statements.get((path, frame.f_lineno), frame.f_lineno)
        if not line or line == call.statement and (path, line) not in self.sources.loops:
            return
        call.statement = line
        self.lines += 1
        if self.lines > MOST_LINES or trace_file.tell() > MOST_TRACE_BYTES:
            self.cut()
        else:
            self.towers.write_changes()
            write("line", depth, printed(), self.variables(frame), line)

    def on_return(self, frame, depth, result):
        """Python also says this when an exception leaves a call, and when a generator yields."""
        code = frame.f_code
        if dis.opname[code.co_code[frame.f_lasti]].startswith("RETURN_"):
            self.towers.write_changes()
            write("return", depth, printed(), self.variables(frame), None if result is None else values.text(result))
        elif code.co_flags & GENERATOR_FLAG and not self.calls[depth].is_throwing:
            return
        del self.calls[depth:]

    def variables(self, frame):
        return [self.variable(name, value) for name, value in variables_of(frame)[:MOST_VARIABLES]]

    def variable(self, name, value):
        number = value if values.is_number(value) else None
        return [name, values.text(value), number, values.names(value), self.towers.index_of(value)]


def variables_of(frame):
    """A function's parameters and then its other variables, or the data of a module."""
    code, held = frame.f_code, frame.f_locals
    if code.co_name == "<module>":
        return [(name, value) for name, value in list(held.items()) if name[:2] != "__" and values.is_data(value)]
    names = collections.OrderedDict.fromkeys(code.co_varnames + code.co_cellvars)
    return [(name, held[name]) for name in names if name in held]


def end_by_error(error):
    place = own_place(reversed(list(traceback.walk_tb(error.__traceback__))))
    if isinstance(error, SystemExit):
        is_clean = error.code is None or error.code == 0
        end("finished" if is_clean else "exit", place, "" if is_clean else values.text(error.code))
    elif isinstance(error, SyntaxError) and error.filename in PATHS:
        index, line = PATHS.index(error.filename), error.lineno or 0
        text = "".join(SOURCES[index].split("\n")[line - 1 : line])
        is_old = not isinstance(error, IndentationError) and PYTHON_2_LINE.search(text)
        end("python-2" if is_old else "not-compiled", (index, line), error.msg)
    elif isinstance(error, RecursionError):
        end("too-deep", place)
    elif isinstance(error, MemoryError):
        end("memory", place)
    else:
        try:
            message = str(error).strip()
        except Exception:
            message = ""  # The program's own __str__ is broken.
        old_name = isinstance(error, NameError) and PYTHON_2_NAME.match(message)
        if old_name:
            end("python-2-name", place, old_name.group(1))
        end("error", place, type(error).__name__ + (": " + message if message else ""))


def watch(main_thread):
    """Ends the program when Hanoi asks for that, or is no longer there to ask."""
    parent, deadline = os.getppid(), time.monotonic() + LAST_MILLISECOND / 1000
    pause = threading.Event()
    while not os.path.exists(os.path.join(FOLDER, "stop")) and os.getppid() == parent and time.monotonic() < deadline:
        pause.wait(0.05)
    end("stopped", place_of(sys._current_frames()[main_thread]))


def main():
    confine.begin(MOST_MEGABYTES)
    sources = Sources()
    program = types.ModuleType("__main__")
    program.__file__ = PATHS[0]
    sys.modules["hanoi_tracer"], sys.modules["__main__"] = sys.modules["__main__"], program
    del sys.modules["values"], sys.modules["confine"]
    sys.meta_path.insert(0, sources)
    sys.path[0] = os.getcwd()
    sys.argv = NAMES[:1] + read("arguments").split("\0")[:-1]
    sys.stdout = sys.__stdout__ = output
    sys.stdin = sys.__stdin__ = InputLines(io.BufferedReader(Input()), encoding="utf-8")
    threading.Thread(target=watch, args=(threading.get_ident(),), daemon=True).start()
    open(os.path.join(FOLDER, "started"), "w").close()
    try:
        code = sources.compile(0)
        tracer = Tracer(sources)
        threading.settrace(tracer.on_other_thread)
        threading.excepthook = lambda failure: failure.exc_type is SystemExit or end_by_error(failure.exc_value)
        sys.settrace(tracer.on_call)
        try:
            exec(code, vars(program))
        finally:
            was_displaced = sys.gettrace() is None
            sys.settrace(None)
            if was_displaced:
                tracer.cut()
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    except BaseException as error:
        end_by_error(error)
    end("finished")


main()
