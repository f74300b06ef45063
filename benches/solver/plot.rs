//! Draws exploitability against time, both on log scales.

use std::fmt::{self, Write};

const COLOURS: [&str; 3] = ["#0072b2", "#d55e00", "#007f5f"];

/// From 0.01 s to 1,000 s.
fn x(seconds: f64) -> f64 {
    80.0 + (seconds.log10() + 2.0) * 120.0
}

/// From 1 down to 0.0001.
fn y(exploitability: f64) -> f64 {
    20.0 - exploitability.log10() * 80.0
}

pub fn svg(curves: &[(&str, Vec<(f64, f64)>)]) -> Result<String, fmt::Error> {
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 410" font-family="sans-serif" font-size="14">
<title>Exploitability against time</title>
<rect width="720" height="410" fill="#fff"/>
<text x="380" y="398" text-anchor="middle">seconds</text>
<text transform="translate(18 180) rotate(-90)" text-anchor="middle">exploitability</text>
"##,
    );
    for seconds in [0.01, 0.1, 1.0, 10.0, 100.0, 1000.0] {
        let x = x(seconds);
        writeln!(
            svg,
            r##"<path d="M{x:.0} 20V355" stroke="#ddd"/><text x="{x:.0}" y="374" text-anchor="middle">{seconds}</text>"##
        )?;
    }
    for level in [1.0, 0.1, 0.01, 0.001, 0.0001] {
        let y = y(level);
        writeln!(
            svg,
            r##"<path d="M80 {y:.0}H680" stroke="#ddd"/><text x="74" y="{y:.0}" dy="5" text-anchor="end">{level}</text>"##
        )?;
    }
    for (index, ((name, curve), colour)) in curves.iter().zip(COLOURS).enumerate() {
        let shown = curve.iter().filter(|&&(seconds, level)| seconds >= 0.01 && level <= 1.0);
        let points: Vec<String> =
            shown.map(|&(seconds, level)| format!("{:.1},{:.1}", x(seconds), y(level))).collect();
        writeln!(
            svg,
            r#"<polyline fill="none" stroke="{colour}" stroke-width="2" points="{}"/>"#,
            points.join(" ")
        )?;
        writeln!(
            svg,
            r#"<text x="672" y="{}" text-anchor="end" fill="{colour}">{name}</text>"#,
            42 + 20 * index
        )?;
    }
    Ok(svg + "</svg>\n")
}
