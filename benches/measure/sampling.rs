//! Clocks and gauges. Those that read `/proc` work on Linux only.

use std::fs;
use std::time::Instant;

pub fn millis(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn worst(samples: &[f64]) -> f64 {
    samples.iter().copied().fold(0.0, f64::max)
}

/// Not a number where it cannot be read.
pub fn peak_mib(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kib = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    kib.map_or(f64::NAN, |kib| kib.parse::<f64>().unwrap() / 1024.0)
}

/// The time that all of a process's threads have run; not a number where it cannot be read.
pub fn cpu_millis(process: u32) -> f64 {
    let Ok(threads) = fs::read_dir(format!("/proc/{process}/task")) else { return f64::NAN };
    let nanos = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()
    };
    threads.map(|thread| nanos(thread.unwrap()).unwrap_or(f64::NAN)).sum::<f64>() / 1e6
}
