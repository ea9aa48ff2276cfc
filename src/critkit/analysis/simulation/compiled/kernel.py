"""Has numba compile the machine as it stands, with the generator as its dice source."""

import shutil
from collections.abc import Callable
from functools import cache
from inspect import isfunction
from pathlib import Path
from threading import Lock
from types import FunctionType
from typing import Any

import llvmlite.binding
import numba

from critkit.analysis.simulation.cache import cache_folder, is_sound, rebuilding
from critkit.analysis.simulation.compiled import generator, intrinsics, primitives
from critkit.analysis.simulation.compiled.fast_path import attacks
from critkit.analysis.simulation.compiled.fights import play
from critkit.analysis.simulation.compiled.intrinsics import cells
from critkit.engine.machine import interpreter, source, stack
from critkit.engine.machine.interpreter import run

# With no reference counts to keep and no checks on division, the small functions melt into their callers.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
# A call costs more than most of the functions do, so all are inlined but these, which are large or seldom needed.
APART = """
    play run _turns _update update_numbers begin_round heal recover rest cure give_treatment admit _write_line
    _rest_all _use_cures _neediest _decide _bandage _keep_the_best _tick_for_others _count_loss _other_part draw_card
""".split()  # noqa: SIM905
CELLS = numba.types.CPointer(numba.int64)
SIGNATURE = numba.void(*[numba.int64[::1]] * 6)
_compiling = Lock()


# What takes the place of a function that numba cannot compile as it stands, or not well.
REPLACED: dict[Any, Any] = {
    source.ask: generator.answer,
    source.choose: generator.choose,
    source.skip_free_attack: attacks.play_free_attack,
    source.note: generator.count,
    stack.copy: intrinsics.copy,
    stack.clear: intrinsics.clear,
    source.lowest_bit: intrinsics.lowest_bit,
    source.places: intrinsics.places,
    source.rarely: intrinsics.rarely,
    primitives.high_half: intrinsics.high_half,
    primitives.unsigned: numba.uint64,
    primitives.signed: numba.int64,
}


def _play(code: Any, start: Any, m: Any, dice: Any, job: Any, tally: Any) -> None:
    run(cells(code), cells(m), cells(dice), numba.int64(0))  # does nothing, but links the interpreter in
    play(cells(code), cells(start), cells(m), cells(dice), cells(job), cells(tally))


def _jitted(function: Any, done: dict[Any, Any]) -> Any:
    """A twin of the function for numba to compile, which calls twins of the functions that it calls."""
    function = REPLACED.get(function, function)
    if isfunction(function) and function not in done:
        body = interpreter.run_as_a_switch() if function is interpreter.run else function
        names = dict(body.__globals__)
        twin = FunctionType(body.__code__, names)
        done[function] = numba.njit(**OPTIONS, forceinline=function.__name__ not in APART)(twin)
        names |= {name: _jitted(names[name], done) for name in body.__code__.co_names if isfunction(names.get(name))}
    return done.get(function, function)


def _entry() -> Any:
    done: dict[Any, Any] = {}
    compiled_run = _jitted(run, done)
    done[run] = intrinsics.declared_only(compiled_run, numba.int64(CELLS, CELLS, CELLS, numba.int64))
    return FunctionType(_play.__code__, globals() | {"run": compiled_run, "play": _jitted(play, done)})


def _compile(folder: Path | None) -> Any:
    config = numba.config
    usual = config.CACHE_DIR, config.LOOP_VECTORIZE
    config.CACHE_DIR, config.LOOP_VECTORIZE = str(folder or ""), 0  # the loops are too short to gain by it
    llvmlite.binding.set_option("", "-unroll-runtime=false")  # or by this
    try:
        compiled = numba.njit(nogil=True, cache=folder is not None, _nrt=False)(_entry())
        try:
            compiled.compile(SIGNATURE)
        except OSError:  # it is compiled before it is saved, so a full disk only means compiling again next time
            if not compiled.signatures:
                raise
            shutil.rmtree(folder or "", ignore_errors=True)
        return compiled
    finally:
        config.CACHE_DIR, config.LOOP_VECTORIZE = usual


@cache
def _compiled() -> Any:
    if is_sound(folder := cache_folder()):
        return _compile(folder)
    with rebuilding(folder) as scratch:
        return _compile(scratch)


def kernel(tell: Callable[[str], None] | None = None) -> Callable[..., None]:
    with _compiling:
        if tell and not is_loaded() and not is_sound(cache_folder()):
            tell("Compiling the simulator for this computer. That takes up to a minute, this once.")
        compiled: Callable[..., None] = _compiled()
        return compiled


def is_loaded() -> bool:
    return _compiled.cache_info().currsize > 0
