"""Limits this process's memory, and makes the processes that it starts end with it."""

import os


def begin(megabytes):
    if os.name == "nt":
        join_windows_job(megabytes * 2**20)
        return
    import resource

    os.setpgid(0, 0)
    try:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)
    except (ValueError, OSError):
        pass  # macOS may refuse.


def end_with_children():
    if os.name != "nt":
        os.killpg(os.getpid(), 9)
    os._exit(0)


def join_windows_job(most_bytes):
    """Windows ends a job's processes when its last handle closes, which is when this process ends."""
    import ctypes

    class Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

        _fields_ = [
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("classes", ctypes.c_uint32 * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        ]

    extended_limits, limit_memory, end_on_close, this_process = 9, 0x100, 0x2000, -1
    limits = Limits(flags=limit_memory | end_on_close, process_memory=most_bytes)
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    kernel.SetInformationJobObject(job, extended_limits, ctypes.byref(limits), ctypes.sizeof(limits))
    kernel.AssignProcessToJobObject(job, ctypes.c_void_p(this_process))
