import { declareCauses } from './cause.ts';

/** Why something other than a pod does not go. A finalizer that nothing removes is ResourceFinalizerPending. */
export const causes = declareCauses('lifecycle', 'The object is gone.', {
  NamespaceTerminating: {
    step: 'terminate',
    meaning: 'A namespace has been deleted, but Kubernetes cannot empty it, or cannot confirm that it is empty.',
    fix: "Fix what is left in it. Do not clear the namespace's own finalizer: its content would stay in etcd, and come back in a new namespace of that name.",
    prevent: 'Delete custom resources, and wait for them to go, before you remove their operator or its namespace.',
  },
  DeletionDenied: {
    step: 'terminate',
    meaning: 'An admission webhook or policy refuses to let Kubernetes delete what a namespace or a definition holds.',
    fix: 'Do what it asks, or have its owner exempt those objects.',
    prevent: 'Protect the namespace itself from deletion, and not only what is in it.',
  },
  DependantsRemain: {
    step: 'terminate',
    meaning:
      'An object has been deleted, but stays until others have gone or finished: its children, the claim of a volume, or the objects of a CustomResourceDefinition.',
    fix: 'Fix those objects. The finalizer is then removed automatically.',
    prevent: 'Delete what uses an object before the object itself.',
  },
  GracePeriodLong: {
    step: 'terminate',
    meaning: 'A deletion waits for a pod that has not stopped when asked, and whose grace period has long to run.',
    fix: 'Wait. As a last resort, force the deletion, which leaves its processes running for a time.',
    prevent: 'Have programs exit on SIGTERM, and give them no more time than they need.',
  },
  VolumeNotReclaimed: {
    step: 'terminate',
    meaning: 'A volume has lost its claim and has the reclaim policy Delete, but its disk has not been deleted.',
    fix: 'Get its provisioner working, or delete the disk and the volume by hand.',
    prevent: 'Delete claims, and wait for their volumes to go, before you remove a storage driver.',
  },
});
