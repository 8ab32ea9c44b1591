//! A picture read back from its SVG, as geometry and words.

use roxmltree::{Document, Node};

use super::run::stdout;

pub type Point = [f32; 2];

pub struct Picture {
    pub size: Point,
    pub states: Vec<State>,
    pub edges: Vec<Edge>,
    /// All that is written outside the states, with where it is anchored.
    pub words: Vec<(Point, String)>,
}

/// Its outermost shape is a box grown by a radius all round.
#[derive(Debug, PartialEq)]
pub struct State {
    pub id: String,
    pub at: Point,
    pub label: String,
    half_box: Point,
    radius: f32,
}

pub struct Edge {
    /// Close together, from the start to the end or the arrow's tip.
    pub points: Vec<Point>,
    pub width: f32,
    pub is_dashed: bool,
    pub is_on_path: bool,
}

impl Picture {
    pub fn export(flags: &str, input: &str) -> Self {
        let svg = stdout(&format!("export --format svg {flags}"), input);
        let document = Document::parse(&svg).unwrap();
        let root = document.root_element();
        let of_class = |class| root.children().filter(move |group| has_class(*group, class));
        let texts = root.children().filter(|child| child.has_tag_name("text"));
        Self {
            size: pair(root, ["width", "height"]),
            states: of_class("node").map(State::read).collect(),
            edges: of_class("edges").flat_map(Edge::read_all).collect(),
            words: texts.map(|text| (pair(text, ["x", "y"]), content(text))).collect(),
        }
    }

    pub fn state(&self, id: &str) -> &State {
        self.states.iter().find(|state| state.id == id).unwrap()
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.words.iter().map(|(_, words)| words.as_str())).join("\n")
    }

    /// The ids of the states at the start and the end of `edge`.
    pub fn ends(&self, edge: &Edge) -> [&str; 2] {
        [edge.points[0], edge.points[edge.points.len() - 1]].map(|end| {
            let nearer = |a: &&State, b: &&State| a.distance(end).total_cmp(&b.distance(end));
            self.states.iter().min_by(nearer).unwrap().id.as_str()
        })
    }
}

impl State {
    fn read(group: Node) -> Self {
        let named = |name| group.children().filter(move |child| child.has_tag_name(name));
        let (at, half_box, radius) = if let Some(circle) = named("circle").next_back() {
            (pair(circle, ["cx", "cy"]), [0.0; 2], number(circle, "r"))
        } else {
            let rect = named("rect").next_back().unwrap();
            let [x, y] = pair(rect, ["x", "y"]);
            let half = pair(rect, ["width", "height"]).map(|side| side / 2.0);
            ([x + half[0], y + half[1]], half, 0.0)
        };
        let id = named("title").map(content).collect();
        Self { id, at, label: named("text").map(content).collect(), half_box, radius }
    }

    /// How far `point` lies outside.
    pub fn distance(&self, point: Point) -> f32 {
        let outside =
            |axis: usize| ((point[axis] - self.at[axis]).abs() - self.half_box[axis]).max(0.0);
        outside(0).hypot(outside(1)) - self.radius
    }
}

impl Edge {
    /// A group has a path for each line, and after it a closed one for any arrowhead.
    fn read_all(group: Node) -> Vec<Self> {
        let mut edges: Vec<Self> = Vec::new();
        for path in group.children().filter_map(|child| child.attribute("d")) {
            let numbers =
                path.split(['M', 'L', 'C', 'Z', ' ']).filter_map(|word| word.parse().ok());
            let corners = Vec::from_iter(numbers).as_chunks::<2>().0.to_vec();
            if path.ends_with('Z') {
                edges.last_mut().unwrap().points.push(corners[0]);
                continue;
            }
            edges.push(Self {
                points: along(&corners),
                width: number(group, "stroke-width"),
                is_dashed: group.has_attribute("stroke-dasharray"),
                is_on_path: has_class(group, "path"),
            });
        }
        edges
    }
}

/// Points on the Bézier curve of any degree with these `controls`.
fn along(controls: &[Point]) -> Vec<Point> {
    const STRIDE: f32 = 3.0;
    let length: f32 = controls.array_windows().map(|[a, b]| (a[0] - b[0]).hypot(a[1] - b[1])).sum();
    let steps = (length / STRIDE).ceil();
    let at = |share: f32| {
        let mut points = controls.to_vec();
        while points.len() > 1 {
            let between =
                |[a, b]: &[Point; 2]| [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share);
            points = points.array_windows().map(between).collect();
        }
        points[0]
    };
    (0..=steps as u32).map(|step| at(step as f32 / steps)).collect()
}

fn has_class(element: Node, class: &str) -> bool {
    element.attribute("class").is_some_and(|all| all.split(' ').any(|own| own == class))
}

fn number(element: Node, attribute: &str) -> f32 {
    element.attribute(attribute).unwrap().parse().unwrap()
}

fn pair(element: Node, attributes: [&str; 2]) -> Point {
    attributes.map(|attribute| number(element, attribute))
}

fn content(element: Node) -> String {
    element.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
}
