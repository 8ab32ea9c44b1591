//! How much more memory the process can have, as Linux tells it. Elsewhere no bound is known.

use std::fs;
use std::path::Path;

use crate::prose;

const KIB: f64 = 1024.0;

/// The tightest bound on the memory of the process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    /// The bound itself, in bytes.
    pub size: f64,
    /// What is left of it for work that is charged.
    pub free: f64,
    owner: &'static str,
}

/// The text of a file. Tests have their own.
type Files<'a> = &'a dyn Fn(&Path) -> Option<String>;

impl Room {
    pub fn measure() -> Option<Self> {
        Self::told_by(&|path| fs::read_to_string(path).ok())
    }

    fn told_by(files: Files) -> Option<Self> {
        let bounds = resource_limits(files).chain(control_groups(files)).chain(physical(files));
        bounds.min_by(|a, b| a.free.total_cmp(&b.free))
    }

    fn new(owner: &'static str, size: f64, used: f64) -> Self {
        /// For stacks, buffers and the allocator's own needs, which nobody charges.
        const SPARE_BYTES: f64 = 4096.0 * KIB;
        const SPARE_SHARE: f64 = 1.0 / 32.0;
        let free = (size - used) * (1.0 - SPARE_SHARE) - SPARE_BYTES;
        Self { size, free: free.max(0.0), owner }
    }

    /// `this machine leaves only 3 GiB`
    pub fn in_words(self) -> String {
        format!("{} leaves only {}", self.owner, prose::bytes(self.free))
    }
}

fn resource_limits(files: Files) -> impl Iterator<Item = Room> {
    let [limits, status] = ["/proc/self/limits", "/proc/self/status"]
        .map(|path| files(Path::new(path)).unwrap_or_default());
    let kinds = [
        ("`ulimit -v`", "Max address space", "VmSize:"),
        ("`ulimit -d`", "Max data size", "VmData:"),
    ];
    kinds.into_iter().filter_map(move |(owner, limit, usage)| {
        Some(Room::new(owner, number_after(limit, &limits)?, number_after(usage, &status)? * KIB))
    })
}

fn physical(files: Files) -> Option<Room> {
    let info = files(Path::new("/proc/meminfo"))?;
    let swap = number_after("SwapFree:", &info).unwrap_or(0.0);
    Some(Room::new("this machine", (number_after("MemAvailable:", &info)? + swap) * KIB, 0.0))
}

/// Where one version of control groups keeps its figures.
struct Hierarchy {
    /// How `/proc/self/cgroup` names it.
    controller: &'static str,
    root: &'static str,
    limit_file: &'static str,
    /// In `memory.stat`: what is in use and, unlike cached files, cannot be given back.
    usage_key: &'static str,
}

const HIERARCHIES: [Hierarchy; 2] = [
    Hierarchy {
        controller: "",
        root: "/sys/fs/cgroup",
        limit_file: "memory.max",
        usage_key: "anon ",
    },
    Hierarchy {
        controller: "memory",
        root: "/sys/fs/cgroup/memory",
        limit_file: "memory.limit_in_bytes",
        usage_key: "total_rss ",
    },
];

impl Hierarchy {
    /// The group of the process, from lines of the form `number:controllers:/group`.
    fn group<'a>(&self, memberships: &'a str) -> Option<&'a Path> {
        memberships.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
            controllers.split(',').any(|name| name == self.controller).then(|| Path::new(group))
        })
    }

    fn room(&self, group: &Path, files: Files) -> Option<Room> {
        let folder = Path::new(self.root).join(group);
        let size = files(&folder.join(self.limit_file))?.trim().parse().ok()?;
        let stat = files(&folder.join("memory.stat")).unwrap_or_default();
        let used = number_after(self.usage_key, &stat).unwrap_or(0.0);
        Some(Room::new("the control group", size, used))
    }
}

/// The bound of each group that holds the process. A container sees its own as the root.
fn control_groups(files: Files) -> Vec<Room> {
    let memberships = files(Path::new("/proc/self/cgroup")).unwrap_or_default();
    let mut rooms = Vec::new();
    for hierarchy in &HIERARCHIES {
        let groups = hierarchy.group(&memberships).into_iter().flat_map(Path::ancestors);
        rooms.extend(groups.filter_map(|group| hierarchy.room(group, files)));
    }
    rooms
}

/// The first word after `key` at the start of a line, unless it is one like `unlimited`.
fn number_after(key: &str, text: &str) -> Option<f64> {
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: f64 = KIB * KIB;

    fn tightest(files: &[(&str, &str)]) -> Option<Room> {
        let usual = [
            ("/proc/meminfo", "MemTotal: 8388608 kB\nMemAvailable: 1048576 kB\nSwapFree: 0 kB\n"),
            ("/proc/self/limits", "Max data size   unlimited   unlimited   bytes\n"),
            ("/proc/self/status", "VmSize:\t 10240 kB\nVmData:\t 1024 kB\n"),
        ];
        Room::told_by(&|path| {
            let found = files.iter().chain(&usual).find(|(name, _)| Path::new(name) == path);
            found.map(|&(_, text)| text.to_owned())
        })
    }

    #[test]
    fn the_tightest_bound_is_found_wherever_it_is_set() {
        assert_eq!(Room::told_by(&|_| None), None);
        assert_eq!(tightest(&[]), Some(Room::new("this machine", 1024.0 * MIB, 0.0)));

        let limits = [("/proc/self/limits", "Max address space  104857600  unlimited  bytes\n")];
        assert_eq!(tightest(&limits), Some(Room::new("`ulimit -v`", 100.0 * MIB, 10.0 * MIB)));

        let group = Some(Room::new("the control group", 100.0 * MIB, MIB));
        let on_a_parent = [
            ("/proc/self/cgroup", "0::/jobs/ours\n"),
            ("/sys/fs/cgroup/jobs/ours/memory.max", "max\n"),
            ("/sys/fs/cgroup/jobs/memory.max", "104857600\n"),
            ("/sys/fs/cgroup/jobs/memory.stat", "anon_thp 0\nanon 1048576\nfile 99999999\n"),
        ];
        assert_eq!(tightest(&on_a_parent), group);
        let in_an_old_container = [
            ("/proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/1f\n0::/\n"),
            ("/sys/fs/cgroup/memory/memory.limit_in_bytes", "104857600\n"),
            ("/sys/fs/cgroup/memory/memory.stat", "total_rss 1048576\n"),
        ];
        assert_eq!(tightest(&in_an_old_container), group);
    }
}
