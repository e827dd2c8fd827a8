import {
  type FormHTMLAttributes,
  type InputHTMLAttributes,
  type ReactNode,
  type SelectHTMLAttributes,
  type TextareaHTMLAttributes,
  useId,
} from 'react';

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
}

interface Linked {
  id: string;
  'aria-describedby'?: string;
}

function Field(
  props: Labelled & { className?: string; children: (linked: Linked) => ReactNode },
): ReactNode {
  const { label, hint, className = 'field', children } = props;
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

type InputProps = Labelled & InputHTMLAttributes<HTMLInputElement>;

export function Input({ label, hint, ...input }: InputProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(linked) => <input {...linked} {...input} />}
    </Field>
  );
}

export function Checkbox({ label, hint, ...input }: InputProps): ReactNode {
  return (
    <Field label={label} hint={hint} className="field checkbox">
      {(linked) => <input type="checkbox" {...linked} {...input} />}
    </Field>
  );
}

export function TextArea(props: Labelled & TextareaHTMLAttributes<HTMLTextAreaElement>): ReactNode {
  const { label, hint, ...area } = props;
  return (
    <Field label={label} hint={hint}>
      {(linked) => <textarea rows={3} {...linked} {...area} />}
    </Field>
  );
}

export function Select(props: Labelled & SelectHTMLAttributes<HTMLSelectElement>): ReactNode {
  const { label, hint, ...select } = props;
  return (
    <Field label={label} hint={hint}>
      {(linked) => <select {...linked} {...select} />}
    </Field>
  );
}

interface ChoicesProps<Value> {
  legend: string;
  choices: readonly (Labelled & { value: Value })[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn as tiles. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend>{props.legend}</legend>
      <div className="choices">
        {props.choices.map(({ value, label, hint }) => (
          <label key={value} className="choice">
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <strong>{label}</strong>
            {hint && <small>{hint}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface FormProps extends Omit<FormHTMLAttributes<HTMLFormElement>, 'onSubmit'> {
  onSubmit: () => void;
}

/** A form that is handled in the page: the browser checks its fields, and Enter submits it. */
export function Form({ onSubmit, ...form }: FormProps): ReactNode {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...form}
    />
  );
}
