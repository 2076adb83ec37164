//! A log-log plot of time against chain length, as SVG.

use std::time::Duration;

use crate::measure::Sample;

const COLORS: [&str; 3] = ["#c0392b", "#b9770e", "#1f6fb2"];
const FRAME: f64 = 1.0 / 60.0;

pub struct Curve {
    name: &'static str,
    /// A chain length and a time.
    points: Vec<(usize, Duration)>,
}

impl Curve {
    pub fn new(name: &'static str) -> Self {
        Self { name, points: Vec::new() }
    }

    pub fn add(&mut self, length: usize, sample: &Sample) {
        self.points.extend(sample.median().map(|median| (length, median)));
    }
}

fn left(balls: usize) -> f64 {
    80.0 + ((balls as f64).log2() - 3.0) * 80.0
}

fn top(seconds: f64) -> f64 {
    50.0 - seconds.log10() * 50.0
}

fn text(x: f64, y: f64, anchor: &str, color: &str, words: &str) -> String {
    format!("<text x='{x:.0}' y='{y:.0}' text-anchor='{anchor}' fill='{color}'>{words}</text>\n")
}

fn rule(seconds: f64, style: &str) -> String {
    format!("<path d='M70 {:.0}H650' {style}/>\n", top(seconds))
}

pub fn svg(curves: &[Curve]) -> String {
    let mut svg = "<svg xmlns='http://www.w3.org/2000/svg' width='680' height='420' font-family='sans-serif' \
                   font-size='13'>\n<rect width='680' height='420' fill='white'/>\n"
        .to_owned();
    svg += &text(360.0, 26.0, "middle", "#222", "Median time to a proven answer");
    for (power, label) in
        ["1 s", "100 ms", "10 ms", "1 ms", "100 µs", "10 µs", "1 µs"].iter().enumerate()
    {
        let seconds = 0.1_f64.powi(power as i32);
        svg += &(rule(seconds, "stroke='#ddd'")
            + &text(62.0, top(seconds) + 4.0, "end", "#555", label));
    }
    svg += &rule(FRAME, "stroke='#555' stroke-dasharray='5 4'");
    svg += &text(360.0, top(FRAME) - 6.0, "middle", "#555", "one frame at 60 Hz");
    for balls in (3..=10).map(|power| 1 << power) {
        svg += &text(left(balls), 385.0, "middle", "#555", &balls.to_string());
    }
    svg += &text(360.0, 408.0, "middle", "#222", "balls on the chain");
    for (i, (curve, color)) in curves.iter().zip(COLORS).enumerate() {
        let point = |&(balls, time): &(usize, Duration)| {
            format!("{:.0},{:.0} ", left(balls), top(time.as_secs_f64()))
        };
        let points: String = curve.points.iter().map(point).collect();
        svg += &format!(
            "<polyline points='{points}' fill='none' stroke='{color}' stroke-width='2.5'/>\n"
        );
        svg += &text(645.0, 264.0 + 15.0 * i as f64, "end", color, curve.name);
    }
    svg + "</svg>\n"
}
