"use client";

import { useEffect, useState } from "react";
import { load } from "zuma-solver";

export default function Page() {
  const [par, setPar] = useState();
  useEffect(
    () =>
      void load().then(
        (zuma) => setPar(zuma.solve("RRWWRRBBRR", "WB").shots),
        (error) => setPar(`${error}`),
      ),
    [],
  );
  return par && <output>{par}</output>;
}
