import type { FastifyInstance } from 'fastify';
import { DRAWINGS } from './drawings.js';
import { COLOURS } from './vocabulary.js';

const WALLS = ['#ece5d9', '#e2e7e0', '#eee2db', '#e1e5e9', '#e9e6df'];
const PALE_COLOURS_WALL = '#cfd3ca';
const PALE_COLOURS = new Set<string>([COLOURS.White, COLOURS.Ivory]);

function picture(shapes: string[], colour: string, wall: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">
<style>
.body{fill:${colour};stroke:#0002;stroke-width:.5}.shade{fill:#0003}.shine{fill:#fff3}
.wood{fill:#a9794d}.metal{fill:#3d3b38}.bulb{fill:#fffaea}.glow{fill:url(#glow)}
.rod,.arm,.stem{fill:none;stroke-linecap:round}.rod{stroke:#3d3b38;stroke-width:2.2}
.arm{stroke:${colour};stroke-width:3.5}.stem{stroke:#5d7a55;stroke-width:1.5}
</style>
<radialGradient id="glow"><stop stop-color="#ffe9ad"/><stop offset="1" stop-color="#fff3d0" stop-opacity="0"/></radialGradient>
<path d="M0 0h200v200H0z" fill="${wall}"/><path d="M0 158h200v42H0z" opacity=".05"/>
${shapes.join('')}
</svg>`;
}

/** Serves `/demo/images/KIND-COLOUR.svg`, which the demo's products name as their pictures. */
export function pictureRoutes(http: FastifyInstance): void {
  const pictures = new Map<string, () => string>();
  for (const [row, [kind, shapes]] of Object.entries(DRAWINGS).entries()) {
    for (const [column, [name, colour]] of Object.entries(COLOURS).entries()) {
      const wall = PALE_COLOURS.has(colour)
        ? PALE_COLOURS_WALL
        : (WALLS[(row + column) % WALLS.length] as string);
      pictures.set(`${kind}-${name.toLowerCase()}.svg`, () => picture(shapes, colour, wall));
    }
  }
  http.get<{ Params: { file: string } }>('/demo/images/:file', (request, reply) => {
    const draw = pictures.get(request.params.file);
    if (!draw) return reply.callNotFound();
    return reply
      .type('image/svg+xml')
      .header('cache-control', 'public, max-age=86400')
      .send(draw());
  });
}
