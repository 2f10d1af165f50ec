//! Time against N, on a logarithmic scale.

pub struct Curve {
    pub name: String,
    /// Board sizes, and times in Y.
    pub points: Vec<(usize, f64)>,
}

const COLORS: [&str; 5] = ["#0072b2", "#56b4e9", "#d55e00", "#555555", "#009e73"];

pub fn draw(curves: &[Curve]) -> String {
    let points = || curves.iter().flat_map(|curve| &curve.points);
    let (first, last) =
        points().fold((usize::MAX, 0), |(first, last), &(n, _)| (first.min(n), last.max(n)));
    let low = points().map(|(_, time)| time.log10().floor() as i32).min().unwrap_or(0);
    let high = points().map(|(_, time)| time.log10().floor() as i32 + 1).max().unwrap_or(1);
    let x = |n: usize| 80.0 + 520.0 * (n - first) as f64 / (last - first).max(1) as f64;
    let y = |time: f64| 360.0 - 310.0 * (time.log10() - f64::from(low)) / f64::from(high - low);

    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="640" height="410" viewBox="0 0 640 410" font-family="sans-serif" font-size="13">
<rect width="640" height="410" fill="#fff"/>
<text x="340" y="28" text-anchor="middle" font-size="16" font-weight="bold">Time to count N queens on one thread</text>
<text x="340" y="402" text-anchor="middle">N</text>
<text transform="translate(20 205) rotate(-90)" text-anchor="middle">CPU time in Y (lower is faster)</text>
"##,
    );
    for power in low..=high {
        let (label, y) =
            (format!("{:.*}", (-power).max(0) as usize, 10f64.powi(power)), y(10f64.powi(power)));
        svg += &format!("<path d=\"M80 {y:.1}H600\" stroke=\"#ddd\"/><text x=\"70\" y=\"{:.1}\" text-anchor=\"end\">{label}</text>\n", y + 4.0);
    }
    for n in first..=last {
        svg += &format!("<text x=\"{:.1}\" y=\"382\" text-anchor=\"middle\">{n}</text>\n", x(n));
    }
    for ((curve, color), row) in curves.iter().zip(COLORS.iter().cycle()).zip((66..).step_by(18)) {
        let places: Vec<_> = curve.points.iter().map(|&(n, time)| (x(n), y(time))).collect();
        let line: Vec<_> = places.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        svg += &format!("<g fill=\"{color}\"><polyline points=\"{}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"2\"/>", line.join(" "));
        for (x, y) in places.into_iter().chain([(96.0, f64::from(row))]) {
            svg += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4\"/>");
        }
        let name = practice::trace::svg::escape(&curve.name);
        svg += &format!("</g><text x=\"108\" y=\"{}\">{name}</text>\n", row + 4);
    }
    svg + "</svg>\n"
}
