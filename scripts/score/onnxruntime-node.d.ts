// This version of the package ships no types.
declare module "onnxruntime-node" {
  const runtime: import("../../src/core/model/encoder").Runtime
  export default runtime
}
