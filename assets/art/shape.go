package art

import "math"

// shape is a signed distance, negative inside, and a box that holds the shape.
type shape struct {
	low, high point
	distance  func(point) float64
}

// everywhere is the whole picture.
var everywhere = shape{point{-1, -1}, point{1, 1}, func(point) float64 { return -1 }}

func circle(centre point, radius float64) shape {
	return shape{centre, centre, func(p point) float64 { return p.sub(centre).length() }}.grown(radius)
}

// ellipse is exact enough for painting, if not too flat.
func ellipse(centre point, long, short, turns float64) shape {
	along, across := polar(1, turns+0.25), polar(1, turns)
	s := circle(centre, max(long, short))
	s.distance = func(p point) float64 {
		p = p.sub(centre)
		return (point{p.dot(along) / long, p.dot(across) / short}.length() - 1) * min(long, short)
	}
	return s
}

func segmentDistanceSquared(p, a, b point) float64 {
	along, from := b.sub(a), p.sub(a)
	off := from.sub(along.times(clamp(from.dot(along) / max(along.dot(along), 1e-12))))
	return off.dot(off)
}

func bounds(points []point) (low, high point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	return low, high
}

// stroke is a line of that width through the points.
func stroke(width float64, points ...point) shape {
	low, high := bounds(points)
	return shape{low, high, func(p point) float64 {
		nearest := math.MaxFloat64
		for i := 1; i < len(points); i++ {
			nearest = min(nearest, segmentDistanceSquared(p, points[i-1], points[i]))
		}
		return math.Sqrt(nearest)
	}}.grown(width / 2)
}

func polygon(points ...point) shape {
	low, high := bounds(points)
	return shape{low, high, func(p point) float64 {
		nearest, sign := math.MaxFloat64, 1.0
		a := points[len(points)-1]
		for _, b := range points {
			nearest = min(nearest, segmentDistanceSquared(p, a, b))
			if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)*(b.x-a.x)/(b.y-a.y) {
				sign = -sign
			}
			a = b
		}
		return sign * math.Sqrt(nearest)
	}}
}

// around returns n points round the centre, whose distances take the radii in turn.
func around(n int, turns float64, radii ...float64) []point {
	points := make([]point, n)
	for i := range points {
		points[i] = polar(radii[i%len(radii)], turns+float64(i)/float64(n))
	}
	return points
}

func scaled(outline []point, k float64) []point {
	points := make([]point, len(outline))
	for i, corner := range outline {
		points[i] = corner.times(k)
	}
	return points
}

func star(tips int, outer, inner float64) shape { return polygon(around(2*tips, 0, outer, inner)...) }

func (s shape) grown(by float64) shape {
	margin := point{by, by}
	return shape{s.low.sub(margin), s.high.add(margin), func(p point) float64 { return s.distance(p) - by }}
}

func (s shape) moved(by point) shape {
	return shape{s.low.add(by), s.high.add(by), func(p point) float64 { return s.distance(p.sub(by)) }}
}

// edge is a line of that width along the shape's outline.
func (s shape) edge(width float64) shape {
	return shape{s.low, s.high, func(p point) float64 { return math.Abs(s.distance(p)) }}.grown(width / 2)
}

// within is the part of the shape that lies in another.
func (s shape) within(other shape) shape {
	return shape{s.low, s.high, func(p point) float64 { return max(s.distance(p), other.distance(p)) }}
}

// with is the two shapes together.
func (s shape) with(other shape) shape {
	low, high := bounds([]point{s.low, s.high, other.low, other.high})
	return shape{low, high, func(p point) float64 { return min(s.distance(p), other.distance(p)) }}
}
