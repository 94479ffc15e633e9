'use client';
import { createElement, useEffect, useState } from 'react';
import { outcome } from '../imported.js';

export default function Page() {
  const [text, setText] = useState('');
  useEffect(() => void outcome().then(setText), []);
  return createElement('output', null, text);
}
