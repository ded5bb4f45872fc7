/** The yardstick: a node for each location and an edge for each exit, as React Flow's own guide has it. */
import { Background, Controls, type Edge, MiniMap, type Node, ReactFlow } from "@xyflow/react";
import "@xyflow/react/style.css";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const graph: { nodes: Node[]; edges: Edge[] } = await (await fetch("graph.json")).json();

function Page() {
  const [nodes, setNodes] = useState(graph.nodes);
  const selected = nodes.find((node) => node.selected);
  const rename = (label: string) =>
    setNodes(nodes.map((node) => (node === selected ? { ...node, data: { label } } : node)));
  return (
    <>
      <ReactFlow
        nodes={nodes}
        edges={graph.edges}
        onNodesChange={(changes) => setNodes((old) => changes.applyTo(old))}
        defaultViewport={{ x: 300, y: 80, zoom: 0.8 }}
        minZoom={0.001}
      >
        <MiniMap />
        <Controls />
        <Background />
      </ReactFlow>
      {selected && (
        <textarea
          style={{ position: "fixed", top: 0, right: 0 }}
          value={String(selected.data.label)}
          onChange={({ target }) => rename(target.value)}
        />
      )}
    </>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(<Page />);
