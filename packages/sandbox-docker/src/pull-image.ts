import { promisify } from 'node:util';
import { DEFAULT_IMAGE, DEFAULT_IMAGE_HINT } from '@kerf/sandbox/provider';
import { SandboxError } from '@kerf/schema';
import type Docker from 'dockerode';
import { reasonOf } from './engine-error.ts';

type Progress = { error?: string }[];

export async function pullImage(
  docker: Docker,
  image: string,
  signal: AbortSignal | undefined,
): Promise<void> {
  if (image === DEFAULT_IMAGE) throw new SandboxError(`The image ${image} is missing. ${DEFAULT_IMAGE_HINT}`);
  try {
    const stream = await docker.pull(image, { abortSignal: signal });
    const progress = await promisify<Progress>((done) => docker.modem.followProgress(stream, done))();
    // A pull that fails after it began still has status 200.
    const failure = progress.find(({ error }) => error);
    if (failure) throw new Error(failure.error);
  } catch (cause) {
    throw new SandboxError(
      `The image ${image} is missing, and could not be pulled: ${reasonOf(cause)}. Check its name, or pull it with docker.`,
      { cause },
    );
  }
}
