import { load } from "zuma-solver";

export const dynamic = "force-dynamic";

export async function GET() {
  const zuma = await load();
  return new Response(`par ${zuma.solve("RRWWRRBBRR", "WB").shots}`);
}
