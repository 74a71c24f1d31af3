colors: {leaf: "#338844", pale: leaf 20%, lettering: on leaf, ink: "#222222"}
fonts: {heading: marcellus}
icons: {wedge: M0 0 L100 0 C80 50 70 60 50 100 Z, fruit: apple}
styles:
  banner: {font: heading, size: 14, min_size: 8, color: lettering, tracking: 0.05, leading: 1.1, small_caps: true}
parts:
  seal: {shape: seal, fill: leaf, stroke: ink, stroke_width: 0.3, shadow: 0.5, radius: 1, width: 12, height: 12}
