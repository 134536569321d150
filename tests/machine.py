"""Steers tests/fakes/machine.c, which shows the real binary a laptop's memory and its sleep."""

import os

from tests.harness import BUILD

GIB = 1 << 20  # in KiB, the unit of /proc/meminfo


class Machine:
    """Give `env` to a process. It sees this machine until told otherwise."""

    def __init__(self, folder):
        folder.mkdir()
        self.folder, self.slept = folder, 0
        self.env = {
            "LD_PRELOAD": str(BUILD / "tests" / "libmachine.so"),
            "QWARC_TEST_MACHINE": str(folder),
            "ASAN_OPTIONS": f"{os.environ.get('ASAN_OPTIONS', '')}:verify_asan_link_order=0",
        }

    def _write(self, name, text):
        path, draft = self.folder / name, self.folder / "draft"
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text)
        draft.rename(path)

    def sleep(self, seconds):
        """Makes it seem to have just woken up."""
        self.slept += seconds
        self._write("slept", str(self.slept))

    def show_memory(self, lists_the_pool, pool=0, gpu_buffers=0, programs=0):
        """A 32 GB laptop with an xe device. 27 GiB are available, less these amounts in GiB."""
        available, buffers = (27 - pool - gpu_buffers - programs) * GIB, (1 + gpu_buffers) * GIB
        fields = {"MemTotal": 31 * GIB, "MemFree": available, "MemAvailable": available}
        fields |= {"Active": (3 + programs) * GIB} | ({"GPUReclaim": pool * GIB} if lists_the_pool else {})
        self._write("proc/meminfo", "".join(f"{name}: {size:.0f} kB\n" for name, size in fields.items()))
        self._write("proc/vmstat", "nr_zspages 0\n")
        self._write("proc/self/cgroup", "")
        self._write("proc/900/fdinfo/7", f"drm-client-id:\t3\ndrm-resident-gtt:\t{buffers} KiB\n")
        # No machine has this node, so qwarc cannot ask a real GPU and reads fdinfo.
        self._write("sys/bus/pci/drivers/xe/0000:00:02.0/drm/renderD-none/dev", "")
        self._write("sys/module/ttm/parameters/page_pool_size", str(31 * GIB // 2 // 4))
