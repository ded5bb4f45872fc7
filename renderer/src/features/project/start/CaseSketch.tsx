const ROOMS = [
  [20, 200],
  [130, 150],
  [130, 250],
  [20, 90],
  [240, 200],
  [130, 30],
  [240, 90],
] as const;

/** A small map, with the way through it traced. */
export function CaseSketch() {
  return (
    <svg className="start-sketch" viewBox="0 0 340 310" aria-hidden="true">
      <path
        className="start-sketch-exits"
        d="M60 244v28h70M210 272h70v-28M130 172H60v-38M60 90V52h70M210 52h70v38"
      />
      <path className="start-sketch-way" d="M100 222h70v-28M210 172h50v28M296 200v-66" />
      {ROOMS.map(([x, y], index) => (
        <g
          key={`${x} ${y}`}
          transform={`translate(${x} ${y})`}
          data-on-way={[0, 1, 4, 6].includes(index)}
        >
          <rect width="80" height="44" rx="7" />
          <path d={`M13 16h${26 + ((index * 11) % 20)}M13 29h${50 - ((index * 7) % 24)}`} />
        </g>
      ))}
      <g className="start-sketch-proof" transform="translate(318 92)">
        <circle r="13" />
        <path d="m-5.5 0 4 4 7-8" />
      </g>
    </svg>
  );
}
