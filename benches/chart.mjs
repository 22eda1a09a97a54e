// The README's chart: one bar for each ratio to the best peer.

const [LEFT, TOP, ROW, PEER] = [190, 34, 22, 300];

export function drawChart(ratios) {
  const height = TOP + ratios.length * ROW + 8;
  const width = LEFT + PEER * Math.max(1.2, ...ratios.map(([, ratio]) => ratio)) + 50;
  const bars = ratios.map(([label, ratio], index) => {
    const [y, length] = [TOP + index * ROW, Math.round(ratio * PEER)];
    return `<text x="${LEFT - 10}" y="${y + 13}" text-anchor="end">${label.replace(/, s$/, "")}</text>
<rect x="${LEFT}" y="${y + 2}" width="${length}" height="${ROW - 7}" rx="2" fill="${ratio > 1 ? "#c2703d" : "#3b74d9"}"/>
<text x="${LEFT + length + 6}" y="${y + 13}">${ratio.toFixed(2)}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.round(width)}" height="${height}" font-family="sans-serif" font-size="13" fill="#24292f">
<title>The native engine as a share of the best peer in each row; less is better</title>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
<line x1="${LEFT + PEER}" x2="${LEFT + PEER}" y1="${TOP - 6}" y2="${height - 6}" stroke="#8c959f" stroke-dasharray="4 3"/>
<text x="${LEFT + PEER}" y="20" text-anchor="middle" fill="#57606a">best peer</text>
<text x="${LEFT}" y="20" fill="#57606a">less is better</text>
${bars.join("\n")}
</svg>
`;
}
