import { leftOut } from './left-out.ts';

export const dockerSandbox = (): never => leftOut('the Docker sandbox');
export const k8sSandbox = (): never => leftOut('the Kubernetes sandbox');
